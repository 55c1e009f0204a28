package cards

import "testing"

func TestEveryBuiltinScriptCompiles(t *testing.T) {
	l := Builtin()
	for _, f := range l.All() {
		if _, err := l.Compile(f.Code); err != nil {
			t.Error(err)
		}
	}
	if got := len(l.All()); got != 2977 {
		t.Errorf("the library has %d cards, want 2977", got)
	}
}
