//go:build platforms && linux

package e2e

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/webbuild"
)

// openFirefox shows a page on a screen of its own, and returns a function that reads its console.
// Whatever else Firefox wants from the network goes to a proxy that refuses it.
func openFirefox(t *testing.T, page string) (s screen, console func() string) {
	refuser := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(refuser.Close)
	proxy, err := url.Parse(refuser.URL)
	check(t, err)
	var settings strings.Builder
	for name, value := range map[string]string{
		"webgl.force-enabled": "true", "devtools.console.stdout.content": "true",
		"browser.aboutwelcome.enabled": "false", "datareporting.policy.dataSubmissionEnabled": "false", "termsofuse.bypassNotification": "true",
		"network.proxy.type": "1", "network.proxy.failover_direct": "false", "network.proxy.allow_bypass": "false",
		"network.proxy.http": `"127.0.0.1"`, "network.proxy.http_port": proxy.Port(),
		"network.proxy.ssl": `"127.0.0.1"`, "network.proxy.ssl_port": proxy.Port(),
		"network.captive-portal-service.enabled": "false", "network.connectivity-service.enabled": "false",
		"network.dns.disablePrefetch": "true", "network.trr.mode": "5", "network.dns.forceResolve": `"127.0.0.1"`,
	} {
		fmt.Fprintf(&settings, "user_pref(%q, %s);\n", name, value)
	}
	s, profile := openScreen(t), t.TempDir()
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(settings.String()), 0o644))
	log, err := os.CreateTemp(scratch, "firefox")
	check(t, err)
	t.Cleanup(func() {
		log.Close()
		if t.Failed() {
			t.Log(read(t, log.Name()))
		}
	})
	cmd := exec.Command("firefox-esr", "--no-remote", "--profile", profile, "--width", "1280", "--height", "800", page)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "DISPLAY="+s.display, "HOME="+profile), log, log
	start(t, cmd)
	return s, func() string { return read(t, log.Name()) }
}

// reportingHost adds a script to the editor's page that prints its count of particles.
func reportingHost(root string) http.Handler {
	const script = `<script>setInterval(() => window.chirashiSnapshot && console.log("particles " + JSON.parse(chirashiSnapshot()).Particles), 500)</script>`
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "/") {
			webbuild.Handler(root).ServeHTTP(w, r)
			return
		}
		page, _ := fs.ReadFile(os.DirFS(root), r.URL.Path[1:]+"index.html")
		w.Write(append(page, script...))
	})
}

func TestPlatformFirefoxRunsTheEditor(t *testing.T) {
	screen, console := openFirefox(t, serve(t, webbuild.Editor, reportingHost))
	eventually(t, "the campfire to burn", func() bool {
		fiery := 0
		for c := range screen.colours() {
			if c[0] > 200 && c[2] < 100 {
				fiery++
			}
		}
		return fiery > 1000 && regexp.MustCompile(`particles [1-9]`).MatchString(console())
	})
}

func TestPlatformFirefoxAndSoftwareAgree(t *testing.T) {
	_, console := openFirefox(t, serve(t, pixelsApp, plainHost))
	verdict := regexp.MustCompile(`case .*: (ok|\\?".*)`)
	wantEveryCaseOK(t, func() []string { return verdict.FindAllString(console(), -1) })
}
