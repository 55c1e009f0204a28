package script

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func compileAll(text string) error {
	file, err := Parse("x.holo", text)
	for _, source := range file.Cards {
		if err == nil {
			_, err = source.Compile()
		}
	}
	return err
}

func TestFaultsNameTheirPlaceAndMend(t *testing.T) {
	const event = "card 1 \"A\"\n  gray event\n"
	for text, want := range map[string]string{
		`Card 1 "A"`:                                      `1:1: a script starts with`,
		"card 1 A":                                        `1:8: expected the card's title in double quotes`,
		"card 1 \"A\"\n  cost 1":                          `1:1: the card has no type`,
		"card 1 \"A\"\n  gray evnet":                      `2:8: unknown fact "evnet"; did you mean "event"?`,
		"card 1 \"A\"\n  red character":                   `1:1: a character needs health`,
		event + "  die 1RD 2RD":                           `3:14: a die has 6 sides, and this has 2`,
		event + "  die 1RD 2XX - - - -":                   `3:11: "2XX" is not a side`,
		event + "  die XRD - - - - -":                     `1:1: the die has the side XRD; say what X is`,
		event + "   cost 1":                               `3:4: nothing belongs under a line of facts`,
		event + "  paly: draw 1":                          `3:3: "paly" is not a fact or the start of an ability; did you mean "play"?`,
		event + "  play:":                                 `3:8: nothing follows the ":"`,
		event + "  play: remove one of opponemt.pool":     `3:23: "opponemt" is not a known word; did you mean "opponent"?`,
		event + "  play: remove one of opponent.pol":      `3:32: "pol" is not a property of players; did you mean "pool"?`,
		event + "  play: remove one of dice bleu":         `3:28: expected the end of the line, not "bleu"; did you mean "blue"?`,
		event + "  play: reroll you.characters":           `3:16: expected dice here, not cards; add ".pool"`,
		event + "  play: draw you.hand.count":             `3:23: write "count" in front of a set`,
		event + "  play: draw you.hand":                   `3:14: expected a number here, not cards; put "count"`,
		event + "  play: cancel":                          `3:9: "cancel" changes what is about to happen`,
		event + "  play: again":                           `3:9: "again" belongs inside "repeat:"`,
		event + "  play: self = dice":                     `3:9: "self" is a word of the language`,
		event + "  before self is drawn: draw 1":          `3:3: nothing can interrupt that`,
		event + "  play:\n    draw 1\n   draw 2":          `5:4: the indentation differs from line 4`,
		event + "  play: draw " + strings.Repeat("(", 99): `this is nested too deeply`,
		strings.Repeat("#\n", MaxFileSize):                `larger than 1 MiB`,
	} {
		if err := compileAll(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const plain = "card 1 \"A\"\n  gray event # a comment\n  play:\n    draw 1\n"
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(plain, "\n", "\r\n"),
		"byte-order mark": "\ufeff" + plain,
		"tabs":            strings.ReplaceAll(plain, "  ", "\t"),
		"curly quotes":    strings.Replace(plain, `"A"`, "“A”", 1),
		"blank lines":     strings.ReplaceAll(plain, "\n", "  \n\n"),
	} {
		file, err := Parse("x.holo", text)
		if err != nil || len(file.Cards) != 1 || file.Cards[0].Title != "A" || file.Cards[0].Text() != "play:\n  draw 1\n" {
			t.Errorf("%s: got %+v, %v", name, file, err)
		}
	}
}

// TestReferenceHasEveryWord keeps docs/cards.md complete.
func TestReferenceHasEveryWord(t *testing.T) {
	page, err := os.ReadFile("../../docs/cards.md")
	if err != nil {
		t.Fatal(err)
	}
	words := append(append(verbWords(), optionWords()...), statementWords...)
	for noun := range nouns {
		words = append(words, noun)
	}
	for _, p := range properties {
		words = append(words, p.name)
	}
	for _, p := range append(changes, figures...) {
		words = append(words, spelling(p.words))
	}
	for _, table := range happenings {
		for _, p := range table {
			words = append(words, spelling(p.words))
		}
	}
	for _, word := range words {
		if !strings.Contains(string(page), word) {
			t.Errorf("docs/cards.md does not mention %q", word)
		}
	}
}

// FuzzCompile requires an error with a place, never a panic.
func FuzzCompile(f *testing.F) {
	paths, _ := filepath.Glob("../../cards/sets/[GF]*/[0-9]*.holo")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		var fault *Error
		if err := compileAll(text); err != nil && (!errors.As(err, &fault) || fault.Line < 1 || fault.Column < 1) {
			t.Errorf("the error has no place: %v", err)
		}
	})
}
