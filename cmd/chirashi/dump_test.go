package main

import "testing"

func TestDumpPrintsOneLineATick(t *testing.T) {
	file := tempFile(t, "a.yaml", `
emitter: { x: 5 }
spawn: { bursts: [{ count: 1 }] }
animation: { position: { type: attractor }, alpha: { start: 1, end: 0 }, color: red, scale: 2 }`)
	got := runCommand("dump", file, "--tick", "61,31,0", "--target", "35,-80", "--move", "60,0").want(t, exitOK).stdout
	want := `{"tick":0,"finished":false,"particles":[]}
{"tick":31,"finished":false,"particles":[{"layer":0,"age":0.5,"x":35,"y":-20,"scale":2,"rotation":0,"r":1,"g":0,"b":0,"a":0.5}]}
{"tick":61,"finished":true,"particles":[]}
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	runCommand("dump", file).want(t, exitBadUsage, "--tick")
	runCommand("dump", file, "--tick", "-1").want(t, exitBadUsage, "--tick")
	runCommand("dump", tempFile(t, "b.yaml", "blend: x"), "--tick", "1").want(t, exitBadInput, "b.yaml:1:")
}
