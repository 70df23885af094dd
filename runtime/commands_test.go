package runtime_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
)

func TestAThousandEntitiesShareTheirDrawCommands(t *testing.T) {
	displaytest.Need(t)
	out, err := exec.Command("go", "run", "-tags", "ebitenginedebug", "./testdata/commands").CombinedOutput()
	frames := strings.Split(string(out), "Graphics commands:")
	if err != nil || len(frames) < 4 || !strings.Contains(string(out), "drew 1000 entities") {
		t.Fatalf("%v\n%s", err, out)
	}
	// The count is of the whole frame, with Ebitengine's own clearing and presenting.
	last := frames[len(frames)-1]
	if all, ours := strings.Count(last, "draw-triangles:"), strings.Count(last, "internal/render/gpu/"); all > 10 || ours != 3 {
		t.Errorf("%d draw commands, %d of them ours; want at most 10, and 3:\n%s", all, ours, last)
	}
}
