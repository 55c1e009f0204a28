package suggest

import "testing"

func TestClosest(t *testing.T) {
	words := []string{"Lightsaber", "remove", "reroll", "rey"}
	for typed, want := range map[string]string{
		"Lightsabre": "Lightsaber", "REMOVE": "remove", "rerol": "reroll", "ery": "rey", "banana": "", "": "",
	} {
		if got, _ := Closest(typed, words); got != want {
			t.Errorf("Closest(%q) = %q, want %q", typed, got, want)
		}
	}
}
