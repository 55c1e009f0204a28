package cards

import (
	"fmt"
	"strings"
	"testing"
)

func TestFindOne(t *testing.T) {
	for name, want := range map[string]string{
		"01059":                       "01059",
		" 1059 ":                      "01059",
		"13001b":                      "13001B",
		"13001":                       "13001A",
		"LIGHTSABER":                  "01059",
		"kylo ren – vader’s disciple": "01011",
		"Kylo Ren":                    "04001  Kylo Ren, Tormented One (Two-Player Game #1)",
		"Chirrut Imwe":                "02035",
		"Lightsabre":                  `did you mean "Lightsaber"?`,
		"?":                           `no card "?"`,
	} {
		f, err := Builtin().FindOne(name)
		if err == nil && string(f.Code) != want || err != nil && !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v and error %v, want %s", name, f, err, want)
		}
	}
}
