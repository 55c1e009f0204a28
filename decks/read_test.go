package decks_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"holotable/decks"
)

// brief lists a deck's cards, with "e" for each die more and "~" for one set aside.
func brief(d *decks.Deck) string {
	var words []string
	for _, c := range d.Cards {
		word := strings.Repeat("e", c.Grade-1) + string(c.Code)
		if c.Aside {
			word = "~" + word
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestWaysToWriteCards(t *testing.T) {
	for want, texts := range map[string][]string{
		"01059 01059": {
			"2x Lightsaber", "2 x lightsaber", "LIGHTSABER x2", "Lightsaber x 2", "2 Lightsaber", "x2 Lightsaber", "Lightsaber (2)", "Lightsaber (x2)",
			"2× Lightsaber", "2xLightsaber", "2,Lightsaber", "Lightsaber\t2", "2x 01059", "1059 x2", "2x 01059 Lightsaber", "2x Lightsaber (AW 59)",
			"2x Lightsaber (Awakenings)", "2x Lightsaber [AW59]", "2x Lightsaber (01059)", "- 2x **Lightsaber**", "Lightsaber, Lightsaber",
			"2x Lightsaber # the best", "// mine\n2x Lightsaber // again", "#1 deck\n2x Lightsaber", "Upgrades (2): Lightsaber x2", "## Upgrades\n1. 2x Lightsaber",
			"2x Lightsaber\n0x Dodge", "My first deck\n2x Lightsaber", "```\n2x Lightsaber\n```", "\x1b[1m2x\x1b[0m Lightsaber", "2x Sable (Despertares #59)",
			`{"ObjectStates":[{"Name":"Card","Nickname":"Lightsaber"},{"Name":" CARD","Description":"AW 59"},{"Name":"Custom_Model","Nickname":"Lightsaber"}]}`,
			`{"slots":{"01059":2}}`, `[{"slots":{"01059":{"quantity":2.0,"dice":"2"}}}]`, `load({"slots":{"01059":{"quantity":2}}});`, "Mine\n" + `{"slots":{"01059":2}}`,
		},
		"e01011": {
			"eKylo Ren - Vader's Disciple", "ekylo ren, vader’s disciple", "Elite Kylo Ren (Vader's Disciple)", "2x Kylo Ren — Vaders Disciple", "e01011",
			"Kylo Ren: Vader's Disciple (elite)", "2x Kylo Ren, Vader&#039;s Disciple (Awakenings #11)", "eKylo Ren (Awakenings #11)", "2x eKylo Ren (AW)",
			`{"slots":{"01011":{"quantity":1,"dice":2}}}`, `{"slots":{"01011":{"quantity":2,"dice":2}},"characters":{"01011":{"quantity":2,"dice":2}}}`,
		},
		"01002 01002":   {"2x First Order Stormtrooper", "1x First Order Stormtrooper (Awakenings #2)\n1x First Order Stormtrooper (Awakenings #2)"},
		"e12023 12023":  {"e12023; 12023", `{"slots":{"12023":{"quantity":2,"dice":3}}}`, `{"slots":{"12023":{"quantity":2,"dice":2,"dices":"1,2"}}}`},
		"02035":         {"Chirrut Imwe (SoR)", "CHIRRUT I\u0302MWE (SoR)"},
		"13007A":        {"1x Rescue Han Solo (Transformations #15)", "13007", "13007a"},
		"e13009A":       {"Elite United", "2x United", `{"slots":{"13009A":{"quantity":2,"dice":0}}}`},
		"01153 01155":   {"Block and Dodge", "Events: Block, and Dodge", "1x Block 1x Dodge", "Block / Dodge", "Block (Awakenings #153), Dodge (Awakenings #155)"},
		"01106 01153":   {"Hit and Run, Block", "Block and Hit and Run"},
		"11015 11015":   {"Order 66 x2", "2 Order 66"},
		"08086 08086":   {"2 X-Wing", "2x X-Wing", "X-Wing x2"},
		"15043":         {"1x " + title("15043") + " (Redemption #48)"},
		"09114 ~09109":  {"Lightsaber Mastery\nSet aside:\nFatal Blow", `{"slots":{"09114":1},"aside":["09109"]}`},
		"01011 01157":   {"Vader's Fist\n\nCharacters:\n01011\nEvents:\nTake Cover", "eKylo/eRey\nCharacters\n01011\nTake Cover"},
		"01045 01165":   {"Command Center\nCharacters:\n01045"},
		"01038 01166":   {"01038\nBattlefield: Echo Base"},
		"01008 01045":   {"F-11D Rifle\nFinn (Awakenings)"},
		"e01011 e01038": {"eKylo Ren - Vader's Disciple/eRey - Force Prodigy\n"},
	} {
		for _, text := range texts {
			if d, err := parse(text); err != nil || brief(d) != want {
				t.Errorf("%q: got %v and error %v, want %s", text, d, err, want)
			}
		}
	}
}

func TestFaultsNameThePlaceAndTheMend(t *testing.T) {
	for text, want := range map[string]string{
		"01011\n\n2x Lightsabre":             `deck.txt:3: no card "Lightsabre"; did you mean "Lightsaber" (Awakenings #59)?`,
		"Lightsabre\nDodge":                  `deck.txt:1: no card "Lightsabre"`,
		"Dodge\nBlok\nDeflekt":               "deck.txt:2: no card \"Blok\"; did you mean \"Block\" (Awakenings #153)?\ndeck.txt:3:",
		"Dodge\nKylo Ren, Vader's Disciplee": `did you mean "Kylo Ren, Vader's Disciple" (Awakenings #11)?`,
		"eKylo Ren":                          "Elite Kylo Ren, Tormented One (Two-Player Game #1)",
		"2x Imperial Death Trooper":          "\n    1x Imperial Death Trooper (Covert Missions #23); 1x Imperial",
		"Dodge (Awakenings #999)\nBlock":     "", // by its name, with a note
		"Xyzzy (Awakenings #999)":            "Awakenings has no card #999",
		"Dodge (Legacies #1)":                "does not fit its number",
		"1x Xyzzy (Ensemble inconnu #100)":   `unknown set "Ensemble inconnu"`,
		"Dodge\n2x Training (Spirit of":      "stops short",
		"Elite Dodge":                        "cannot be elite",
		"1000000000000000000000x Dodge":      "too many copies",
		"99x Dodge\n99x Block\n99x Flank":    "more than 200 cards",
		" \n\t\n":                            "the file is empty",
		"Characters:\n":                      "found no cards",
		"\x89PNG\r\n\x1a\n\x00\x00":          "not a text file",
		`{"slots":{"01059":{"quan`:           "deck.txt:1: the JSON stops short",
		"{\n\"CardID\": ,\n}":                "deck.txt:2: the JSON is malformed",
		`{"name":"x"}`:                       "not a deck",
		`{"slots":{"99999":1}}`:              `no card has the code "99999"`,
		`{"slots":{"01059":-1}}`:             "whole numbers from 0",
		`{"slots":{"01059":null}}`:           "whole numbers from 0",
		`[{"slots":{}},{"slots":{}}]`:        "holds 2 decks",
		strings.Repeat("Dodge\n", 200_000):   "larger than the limit of 1 MiB",
		strings.Repeat("Dodge\n", 100_000):   "is this a deck list?",
		strings.Repeat("qqq zzz\n", 300):     "giving up after 20 faults",
	} {
		_, err := parse(text)
		if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestOnlyLegalReadingIsTakenAndReported(t *testing.T) {
	list := must(decks.Load("gs-villain", lib)).Text(lib)
	d := must(parse(strings.Replace(list, "Elite Imperial Navy Squad Leader (Galactic Struggle #2)", "2x Imperial Navy Squad Leader", 1)))
	if !strings.HasPrefix(brief(d), "e19001 e19002 19003") || len(d.Assumed) != 1 || !strings.Contains(d.Assumed[0], "only legal reading") {
		t.Errorf("got %s, assuming %q", brief(d), d.Assumed)
	}

	// Two cards have this title, and only one of them is in ARH Standard.
	list = strings.Replace(must(decks.Load("gs-hero", lib)).Text(lib), "DH-17 Blaster Pistol (Galactic Struggle #25)", "DH-17 Blaster Pistol", 1)
	if _, err := parse(list); err == nil || !strings.Contains(err.Error(), "2x DH-17 Blaster Pistol (Awakenings #54)") {
		t.Errorf("in any format, got %v", err)
	}
	d = must(decks.NewReader(lib, must(decks.LoadFormat("ARHS", lib))).Parse("deck.txt", []byte(list)))
	if !strings.Contains(brief(d), "19025 19025") || len(d.Assumed) != 1 {
		t.Errorf("in ARHS, got %s, assuming %q", brief(d), d.Assumed)
	}
}

func TestAnUnknownLanguageIsReadByPositions(t *testing.T) {
	want := must(decks.Load("rey", lib))
	text := strings.NewReplacer("Awakenings", "Przebudzenie", "Sets:", "Zestawy:", "Hero", "Bohater", "Lightsaber", "Miecz", "Rey", "Rej", "UPGRADE", "ROZWINIĘCIE").Replace(want.Text(lib))
	if d := must(parse(text)); !slices.Equal(d.Cards, want.Cards) || !strings.Contains(d.Assumed[0], "taken for Awakenings") {
		t.Errorf("got %s, assuming %q", brief(d), d.Assumed)
	}
}

func TestEncodingsAndLineEndsChangeNothing(t *testing.T) {
	text := "Déjà vu\n\nCharacters:\neChirrut Îmwe (SoR)\nRey – Force Prodigy\n2x Rey’s Staff\n"
	for name, saved := range map[string]string{
		"UTF-8 with a mark": "\ufeff" + text,
		"CRLF":              strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":                strings.ReplaceAll(text, "\n", "\r"),
		"blank lines":       strings.ReplaceAll(text, "\n", "\n \n"),
		"UTF-16LE":          must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
		"unmarked UTF-16BE": must(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(text)),
		"Windows-1252":      must(charmap.Windows1252.NewEncoder().String(text)),
	} {
		if d, err := parse(saved); err != nil || d.Name != "Déjà vu" || brief(d) != "01038 01044 01044 e02035" {
			t.Errorf("%s: got %v, error %v", name, d, err)
		}
	}
}

func TestADownloadsTitleIsNeverACard(t *testing.T) {
	want := must(decks.Load("kylo-ren", lib))
	for _, name := range []string{"2x Dodge (Awakenings #155)", "Events", "Lightsaber", "#1", "[Worlds] {top 8}", "Hero", "Sets: mine"} {
		want.Name = name
		if d, err := parse(want.Text(lib)); err != nil || !reflect.DeepEqual(d, want) {
			t.Errorf("%q: got %v, error %v", name, d, err)
		}
	}
}

func TestADownloadCutAtALinesEndIsNeverTakenInSilence(t *testing.T) {
	lines := slices.Collect(strings.Lines(must(decks.Load("gs-villain", lib)).Text(lib)))
	for n := slices.Index(lines, "BATTLEFIELD\n") + 1; n <= len(lines); n++ {
		last := strings.TrimSpace(lines[n-1])
		d, err := parse(strings.Join(lines[:n], ""))
		switch {
		case last != "" && last == strings.ToUpper(last): // a heading or its underline
			if err == nil || !strings.Contains(err.Error(), "stops short") {
				t.Errorf("cut after %q: error %v", last, err)
			}
		case err != nil:
			t.Errorf("cut after %q: %v", last, err)
		default:
			cards := 0
			for _, c := range d.Cards {
				if c.Code >= "19003" && c.Code <= "19017" {
					cards++
				}
			}
			whole := cards == 30 || cards == 20
			if noted := strings.Contains(strings.Join(d.Assumed, ""), "download the whole file again"); noted == whole {
				t.Errorf("cut after %q, with %d cards: notes %q", last, cards, d.Assumed)
			}
		}
	}
}

func TestADeckIsStoredWhole(t *testing.T) {
	base := must(reader.Vary(must(decks.Load("kylo-ren", lib)), []string{"Dodge"}, []string{"Aim"}))
	want := must(base.Blanked(lib, "01089"))
	want.Assumed = []string{"something"}
	if got := must(parse(string(must(json.Marshal(want))))); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzParse(f *testing.F) {
	rey := must(decks.Load("rey", lib))
	for _, seed := range []string{
		rey.Text(lib), string(must(json.Marshal(rey))), string(must(json.Marshal(rey.Listing(lib)))),
		"Mine\nCharacters: eRey - Force Prodigy and 3x 12023\n09114\nDroids: n/a\nDodge x 2, Block (2) # no\nSet aside:\n09109",
		`{"ObjectStates":[{"Name":"Card","Nickname":"Rey","Description":"elite AW 38"}]}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		d, err := reader.Parse("deck.txt", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "deck.txt") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		if len(d.Cards) == 0 || len(d.Cards) > decks.MaxCards {
			t.Errorf("read %d cards", len(d.Cards))
		}
		must(d.Check(lib, nil))
		must(d.Compile(lib, decks.CompileOptions{AllowMissing: true}))
		d.Text(lib)
	})
}

func TestAFolderGivesItsDecksInOrderOrAllItsFaults(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("README.md", "Not a deck.")
	if _, err := reader.LoadAll(dir); !strings.Contains(fmt.Sprint(err), "has no deck files") {
		t.Errorf("got %v", err)
	}
	write("b.TXT", "Dodge")
	write("a.json", `{"slots":{"01153":1}}`)
	write("._a.json", "\x00")
	if all := must(reader.LoadAll(dir)); len(all) != 2 || all[0].Name != "a" || brief(all[1]) != "01155" {
		t.Errorf("got %v", all)
	}
	write("c.txt", "Blok")
	write("d.txt", "")
	if _, err := reader.LoadAll(dir); !strings.Contains(fmt.Sprint(err), "c.txt:1") || !strings.Contains(fmt.Sprint(err), "d.txt") {
		t.Errorf("got %v", err)
	}
}
