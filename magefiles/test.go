//go:build mage

package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// Test runs lint and every test, with a display and a browser. A skipped test is a failure.
func Test() error {
	if err := Setup(); err != nil {
		return err
	}
	if err := Lint(); err != nil {
		return err
	}
	cmd := command([]string{"CHIRASHI_TEST_ALL=1"}, withDisplay([]string{"go", "test", "-json", "-count=1", "-timeout=30m", "./..."})...)
	events, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	skipErr := report(events)
	if err := cmd.Wait(); err != nil {
		return errors.Join(fmt.Errorf("go test: %w", err), skipErr)
	}
	return skipErr
}

// testEvent is a line of `go test -json`.
type testEvent struct {
	Action, Package, Test, Output string
}

// report prints about what `go test` would, and fails if tests were skipped.
func report(events io.Reader) error {
	var skipped []string
	passed := 0
	pending := map[string]map[string]string{} // output by package and test
	for lines := bufio.NewReader(events); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			break
		}
		var e testEvent
		if json.Unmarshal(line, &e) != nil {
			e = testEvent{Action: "build-output", Output: string(line)}
		}
		if pending[e.Package] == nil {
			pending[e.Package] = map[string]string{}
		}
		switch out := pending[e.Package]; {
		case e.Action == "build-output", e.Test == "" && strings.HasPrefix(e.Output, "ok "):
			fmt.Print(e.Output)
		case e.Action == "output" && !strings.HasPrefix(e.Output, "=== "):
			out[e.Test] += e.Output
		case e.Action == "fail" && e.Test == "": // after a panic or a timeout, the cause is in an unfinished test
			for _, text := range out {
				fmt.Print(text)
			}
		case e.Test == "":
		case e.Action == "pass":
			passed++
			delete(out, e.Test)
		case e.Action == "skip":
			skipped = append(skipped, e.Package+" "+e.Test)
			fallthrough
		case e.Action == "fail":
			fmt.Print(out[e.Test])
			delete(out, e.Test)
		}
	}
	fmt.Printf("%d tests passed, %d were skipped\n", passed, len(skipped))
	if len(skipped) > 0 {
		return fmt.Errorf("no test may be skipped, but these were:\n%s", strings.Join(skipped, "\n"))
	}
	return nil
}
