package decks_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/decks"
)

var lib = cards.Builtin()

type slots = map[cards.Code]decks.Slot

// shared is a path in the reference material.
func shared(t *testing.T, path string) string {
	t.Helper()
	root := os.Getenv("HOLOTABLE_SHARED")
	if root == "" {
		t.Skip("HOLOTABLE_SHARED is unset, so the reference material is not available")
	}
	return filepath.Join(root, path)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readJSON[T any](t *testing.T, path string) (value T) {
	t.Helper()
	if err := json.Unmarshal(must(os.ReadFile(path)), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestSamplesAndWildListsGiveTheirDecks(t *testing.T) {
	root := shared(t, "decks")
	// These files cannot show that a card is elite. The reader must say so.
	unmarked := map[string]cards.Code{
		"samples/08/arh-download.txt": "16064", "samples/08/swdb-download.txt": "16064", "samples/08/swdb-tts.json": "16064",
	}
	reader := decks.NewReader(lib, nil)
	files := append(must(filepath.Glob(root+"/samples/*/*-*")), must(filepath.Glob(root+"/wild/*.txt"))...)
	if len(files) != 46 {
		t.Errorf("found %d files, want 46", len(files))
	}
	for _, path := range files {
		name, expected := must(filepath.Rel(root, path)), filepath.Join(filepath.Dir(path), "expected.json")
		if strings.HasPrefix(name, "wild") {
			expected = strings.TrimSuffix(path, "txt") + "expected.json"
		}
		want := readJSON[struct{ Slots slots }](t, expected).Slots
		data := must(os.ReadFile(path))
		d, err := reader.Parse(name, data)
		if name == "wild/04.txt" {
			d, err = reader.Parse(name, pasteChoices(t, string(data), err, want))
		}
		if err != nil {
			t.Error(err)
			continue
		}
		if code := unmarked[name]; code != "" {
			want[code] = decks.Slot{Quantity: 1}
			if said := strings.Join(d.Assumed, "\n"); !strings.Contains(said, "unclear whether") || !strings.Contains(said, "Elite Han Solo") {
				t.Errorf("%s does not say what is unclear: %q", name, said)
			}
		}
		if got := d.Slots(lib); !maps.Equal(got, want) {
			t.Errorf("%s:\n got %v\nwant %v", name, got, want)
		}
		if title := "Sample " + filepath.Base(filepath.Dir(path)); strings.HasPrefix(name, "samples") && d.Name != title {
			t.Errorf("%s has the title %q, want %q", name, d.Name, title)
		}
		t.Log(name, d.Assumed)
	}
}

// pasteChoices does what an error tells a user to do: it replaces each unclear
// name with the choice that is in the true deck.
func pasteChoices(t *testing.T, text string, err error, want slots) []byte {
	t.Helper()
	if err == nil {
		t.Fatal("a list with titles that fit several cards was read without a question")
	}
	t.Log(err)
	var unclear string
	for line := range strings.Lines(err.Error()) {
		if !strings.HasPrefix(line, " ") {
			unclear = strings.Split(line, `"`)[1]
		} else if d := must(decks.NewReader(lib, nil).Parse("choice", []byte(line))); want[d.Cards[0].Code].Quantity > 0 {
			text = strings.Replace(text, unclear, strings.TrimSpace(line), 1)
		}
	}
	return []byte(text)
}

func TestBuiltinDecksAreThePublishedOnes(t *testing.T) {
	type starter struct {
		ID     string
		Points int `json:"team_points"`
		Slots  slots
	}
	starters := readJSON[[]starter](t, shared(t, "decks/starters.json"))
	if len(starters) != len(decks.Builtins()) {
		t.Fatalf("%d published decks, and %d built in", len(starters), len(decks.Builtins()))
	}
	for _, s := range starters {
		want := must(decks.NewReader(lib, nil).Parse(s.ID, must(json.Marshal(s))))
		got := must(decks.Load(s.ID, lib))
		if !slices.Equal(got.Cards, want.Cards) || got.Name != s.ID || len(got.Assumed) > 0 {
			t.Errorf("got %v, want %v", got, want)
		}
		if v := must(got.Check(lib, nil)); !v.Legal() || v.Points != s.Points {
			t.Errorf("%s: %d points and problems %q, want %d and none", s.ID, v.Points, v.Problems, s.Points)
		}
	}
}
