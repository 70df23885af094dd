package yamldoc

import (
	"runtime"
	"testing"
	"weak"
)

func TestAParseIsSharedOnlyForTheSameTextAndWhileItIsHeld(t *testing.T) {
	text := []byte("a: 1")
	first := Parse(text)
	if Parse([]byte("a: 1")) != first {
		t.Error("the same text was parsed again")
	}
	text[3] = '2'
	second := Parse(text)
	if got := second.Documents[0].Content[0].Content[1].Value; got != "2" {
		t.Errorf("a text that changed in place reads as %s", got)
	}
	held := weak.Make(second)
	runtime.GC()
	if held.Value() != nil {
		t.Error("the last parse stays in memory with nobody using it")
	}
}
