package cards

import (
	"fmt"
	"strings"
	"testing"
)

func TestAPatchChangesEveryPrintingForItsSeatOnly(t *testing.T) {
	lib := Builtin()
	var patches []Patch
	for _, text := range []string{"2:20002.health=9", "First Order Stormtrooper.Points = 6", "01002.die=1RD 1RD 1RD,2RD,1R,-"} {
		p, err := lib.ParsePatch(text)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := lib.ParsePatch(p.String()); err != nil || again.String() != p.String() {
			t.Errorf("%s reads back as %s, error %v", p, again, err)
		}
		patches = append(patches, p)
	}
	for seat, health := range map[int]int{0: 7, 1: 7, 2: 9} {
		for _, code := range []Code{"01002", "09020", "20002"} {
			f, _ := lib.Patched(seat, patches...).Facts(code)
			if f.Health != health || f.Points[0] != 6 || f.Die.String() != "1RD 1RD 1RD 2RD 1R -" {
				t.Errorf("seat %d has %+v", seat, f)
			}
		}
	}
	if f, _ := lib.Facts("01002"); f.Health != 7 || f.Points[0] != 7 {
		t.Errorf("the library itself has changed: %+v", f)
	}
}

func TestPatchFaults(t *testing.T) {
	for text, want := range map[string]string{
		"01011":                          "write [SEAT:]CODE.FIELD=VALUE",
		"5:01011.health=9":               "seats are numbered 1 to 4",
		"12:01011.health=9":              "seats are numbered 1 to 4",
		"99999.cost=1":                   `no card "99999"`,
		"Kylo Ren.health=9":              "use one of these codes",
		"01011.helth=9":                  `did you mean "health"?`,
		"01011.cost=1":                   "has no cost",
		"01011.health=0":                 "from 1 to 99",
		"01011.points=9":                 "give as many values",
		"01011.die=1RD":                  "6 sides",
		"01011.die=XRD,1RD,1R,1R,1R,-":   "what X is",
		"The Best Defense....cost=cheap": "from 0 to 99",
	} {
		if _, err := Builtin().ParsePatch(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
