//go:build unix

package host_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/host"
)

// TestMain lets the test program stand in for an editor with unsaved work, which waits to be killed.
func TestMain(m *testing.M) {
	if text := os.Getenv("CHIRASHI_TEST_KEEP"); text != "" {
		h, _ := host.New()
		fmt.Println(h.Keep(host.Work{Path: "a.yaml", Text: []byte(text)}))
		io.ReadAll(os.Stdin)
		h.Close()
		return
	}
	m.Run()
}

func startEditor(t *testing.T, text string) (kill func()) {
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), "CHIRASHI_TEST_KEEP="+text)
	cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	check(t, cmd.Start())
	if line, _ := bufio.NewReader(out).ReadString('\n'); line != "<nil>\n" {
		t.Fatalf("the editor said %q", line)
	}
	return func() {
		cmd.Process.Kill()
		cmd.Wait()
	}
}

func TestOnlyADeadEditorsWorkIsOfferedAndOnlyOnce(t *testing.T) {
	config := t.TempDir()
	t.Setenv("CHIRASHI_CONFIG_DIR", config)
	killFirst, killSecond := startEditor(t, "first"), startEditor(t, "second")
	want := func(h host.Host, texts ...string) []host.Work {
		t.Helper()
		works := h.Abandoned()
		var got []string
		for _, w := range works {
			got = append(got, string(w.Text))
		}
		if fmt.Sprint(got) != fmt.Sprint(texts) {
			t.Fatalf("offered %q, want %q", got, texts)
		}
		return works
	}
	a, b := open(t), open(t)
	want(a)
	killFirst()
	want(a, "first")
	want(b)

	a.Close() // without answering
	killSecond()
	for _, w := range want(b, "second", "first") {
		b.Discard(w)
	}
	check(t, b.Keep(host.Work{Text: []byte("saved since")}))
	b.Forget()
	if left, _ := os.ReadDir(filepath.Join(config, "recovery")); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestWatchFollowsALink(t *testing.T) {
	t.Setenv("CHIRASHI_CONFIG_DIR", t.TempDir())
	h, target, link := open(t), filepath.Join(t.TempDir(), "a.yaml"), filepath.Join(t.TempDir(), "b.yaml")
	check(t, write(h, target, nil))
	check(t, os.Symlink(target, link))
	check(t, h.Watch(link))
	check(t, write(h, target, []byte("a")))
	awaitChanges(t, h, link)
}

func TestAProgramStartedInItsOwnFolderSavesElsewhere(t *testing.T) {
	home, project := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("CHIRASHI_CONFIG_DIR", t.TempDir())
	program, err := os.Executable()
	check(t, err)
	for dir, want := range map[string]string{filepath.Dir(program): home, "/": home, project: project} {
		t.Chdir(dir)
		if got := open(t).Places()[0].Path; got != want {
			t.Errorf("started in %s, new files go to %s", dir, got)
		}
	}
}
