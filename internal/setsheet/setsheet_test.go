package setsheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"holotable/cards"
	"holotable/internal/script"
	"holotable/internal/textfile"
)

var outerDrift = cards.Set{Code: "OD", Name: "Outer Drift"}

func read(text string) (*Draft, error) { return Read("x.csv", text, outerDrift, cards.Builtin()) }

func csvOf(comma rune, rows ...[]string) string {
	var b strings.Builder
	w := csv.NewWriter(&b)
	w.Comma, w.UseCRLF = comma, true
	_ = w.WriteAll(rows) // A Builder cannot fail.
	return b.String()
}

func TestASheetReadsTheSameHoweverItIsSaved(t *testing.T) {
	const want = `set OD "Outer Drift"

card 00901 "Aimée \"Ace\" Roux" "Late; Again"
  set OD 1
  unique hero yellow character bounty-hunter twilek
  points 10/13  health 11  die 1RD +2MD 3Shi1 1R 1Dc -
  draft
  # | Action – Gain 1 resource,
  # | then draw a card.

card 90002 "Pistol"
  set OD 2
  neutral gray upgrade weapon
  cost 2  die +1RD 2RD1 1F 2Re - -
`
	rows := [][]string{
		{"Outer Drift, wave 2"}, {},
		{"Code", "Name", "Subtitle", "Unique?", "Affiliation", "Colour", "Type", "Subtypes", "Cost", "Points", "HP", "Die", "Text", "Artist"},
		{"901", `Aimée "Ace" Roux`, "Late; Again", "TRUE", "Hero", "Yellow", "Character", "Bounty Hunter - Twi’lek", "", "13-Oct", "11", "1rd +2md 3SHI1 1r 1dc –", "Action – Gain 1 resource,\nthen draw a card."},
		{"", "", ""}, {"", "UPGRADES"},
		{"90,002", "Pistol ", "", "FALSE", "", "Grey", "Upgrade - Weapon", "", "2.0", "-", "0", "=+1RD, 2RD1, 1F, 2re, -, blank", "", "Someone"},
	}
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252, "UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	} {
		for _, comma := range ",;\t" {
			saved, err := e.NewEncoder().String(csvOf(comma, rows...))
			if err != nil {
				t.Fatal(err)
			}
			text, err := textfile.Decode([]byte(saved))
			if err != nil {
				t.Fatal(err)
			}
			draft, err := read(text)
			if err != nil || !strings.HasSuffix(draft.Script, want) {
				t.Fatalf("%s with %q: %v\n%v", name, comma, err, draft)
			}
			if notes := strings.Join(draft.Notes, "\n"); len(draft.Notes) != 5 || !strings.Contains(notes, "row 7 (Pistol): the code 90,002 is read as 90002") {
				t.Errorf("%s with %q: the notes are\n%s", name, comma, notes)
			}
		}
	}
}

func TestEveryPrintedCardSurvivesASheet(t *testing.T) {
	lib := cards.Builtin()
	for _, set := range lib.Sets() {
		rows := [][]string{{"code", "set", "#", "title", "subtitle", "type", "cost/points", "health", "limit", "s1", "s2", "s3", "s4", "s5", "s6"}}
		var want []string
		for _, printed := range lib.All() {
			f := *printed
			if f.Set != set.Code || f.Die != nil && f.Die.String() == "- - - - - -" {
				continue
			}
			price := script.PointsText(f.Points)
			switch {
			case f.CostX:
				price = "X"
			case f.Type.InDeck():
				price = fmt.Sprint(f.Cost)
			default:
				f.Copies, f.Cost = 1, 0
			}
			code := string(f.Code)
			if len(code) == 5 {
				code = strings.TrimLeft(code, "0")
			}
			row := []string{code, f.Set, fmt.Sprint(f.Position), f.Title, f.Subtitle, script.TraitLine(&f), price, fmt.Sprint(f.Health), fmt.Sprint(f.Copies)}
			if f.Die != nil {
				row = append(row, strings.Fields(f.Die.String())...)
			}
			f.Reprints, f.Parallel, f.Flips, f.Brings, f.Draft = "", "", nil, nil, true
			f.Subtitle = oneLine(f.Subtitle)
			rows, want = append(rows, row), append(want, script.Header(&f))
		}
		draft, err := Read("x.csv", csvOf(',', rows...), cards.Set{}, lib)
		if err != nil {
			t.Errorf("%s: %v", set.Code, err)
			continue
		}
		for _, header := range want {
			if !strings.Contains(draft.Script, header) {
				t.Errorf("the draft lacks\n%s", header)
			}
		}
	}
}

func TestPointsComeBackFromDates(t *testing.T) {
	for want, forms := range map[string]string{
		"10/13":   "10/13|10 / 13|13-Oct|Oct-13|Okt 13|13. Okt|oct.-13|10/13/2026|10/13/26|13/10/2026|13.10.2026|2026-10-13|2026-10-13 00:00:00|01/10/2013|2013-10-01|10/2013|October 13, 2026|46308",
		"9/12":    "12-Sep|09-Dec|9/12/2026|12/09/2026|09-déc|12-set",
		"8/11/14": "8/11/14",
		"1/2":     "2-Jan|1/2/2026",
		"17/15":   "17/15",
		"-1":      "-1|−1",
		"12":      "12|12.0|12,00|1.20E+01",
		"":        "0.769230769|10.13|8/11/2014|12/18/2024|ten|Oct|13/30/2026|100|5-Foo",
	} {
		for text := range strings.SplitSeq(forms, "|") {
			if points, _, err := readPoints(text); script.PointsText(points) != want || (err != nil) != (want == "") {
				t.Errorf("%q is read as %v, %v; want %q", text, points, err, want)
			}
		}
	}
}

func TestAFaultySheetIsRefusedWithItsRowAndCause(t *testing.T) {
	// The first card takes three lines of the file, so the faulty one is on line 6 but in row 4.
	const top = "code,name,type,cost,points,health,die,text\n90001,Fine,event,1,,,,\"a\nb\nc\"\n\n"
	for row, want := range map[string]string{
		"90002,A,evnt,1":                            `row 4 (A): unknown type "evnt"; did you mean "event"?`,
		"90002,A,,1":                                "row 4 (A): the card has no type",
		"90002,A,red blue event,1":                  "row 4 (A): a card cannot be both red and blue",
		"90002,,event,1":                            "row 4: the card has no name",
		",A,event,1":                                "row 4 (A): the card has no code",
		"9.00E+04,A,event,1":                        `row 4 (A): "9.00E+04" cannot be a code`,
		"90001,A,event,1":                           "row 4 (A): row 2 has the code 90001 too",
		"1011,A,event,1":                            "row 4 (A): 01011 is the code of Kylo Ren",
		"90002,A,event":                             "row 4 (A): the event has no cost",
		"90002,A,event,1.5":                         `row 4 (A): the cost must be a whole number from 0 to 99, not "1.5"`,
		"90002,A,event,1,3":                         "row 4 (A): only characters and plots have points",
		"90002,A,character,,10":                     "row 4 (A): the character has no health",
		"90002,A,character,,,10":                    "row 4 (A): the character has no points",
		"90002,A,character,,8/11/2014,10":           "row 4 (A): the points have become the date 8/11/2014, which could be 8/11 or 8/11/14",
		"90002,A,upgrade,1,,,#NAME?":                "row 4 (A): the die is #NAME?, as the spreadsheet took it for a formula",
		"90002,A,upgrade,1,,,1MD 2MD":               "row 4 (A): a die has 6 sides, not 2",
		"90002,A,upgrade,1,,,1MD 2QQ - - - -":       `row 4 (A): "2QQ" is not a side`,
		"90002,A,event,1,,,,Draw, then discard":     `row 4 (A): it has more cells than there are headings, ending in "then discard"`,
		"90002,A,event,1,,,,\"Draw\n90003,B,plot":   `row 4: a cell opens with a "`,
		"2," + strings.Repeat("A", 101) + ",plot":   "at most 100 characters",
		strings.Repeat("90002,A,event,1\n", 1000):   "row 1003: a sheet can have at most 1000 cards",
		strings.Repeat("90002,A,event,one\n", 1+10): "x.csv: and 1 more",
	} {
		if _, err := read(top + row); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: got %v, want %s", row, err, want)
		}
	}
	for text, want := range map[string]string{
		"":                            `has the headings "name" and "type"`,
		"name,type\n":                 "no cards",
		"name,title,type\nA,B,plot\n": `row 1: the columns "name" and "title" both give the name`,
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestOnlyACardShownToHaveNoAbilitiesIsPlayable(t *testing.T) {
	for text, want := range map[string]bool{
		"name,type,cost,die,text\nA,upgrade,1,1R - - - - -,":         true,
		"name,type,cost,die\nA,upgrade,1,1R - - - - -":               false,
		"name,type,cost,die,text\nA,upgrade,1,Sp - - - - -,":         false,
		"name,type,cost,die,text\nA,upgrade,1,1R - - - - -,Ambush.":  false,
		"name,type,cost,subtypes,text\nA,upgrade,1,Weapon Heirloom,": false,
	} {
		draft, err := read(text)
		if err != nil {
			t.Fatal(err)
		}
		lib, err := cards.Builtin().With(cards.Script{Name: "draft", Text: draft.Script})
		if err != nil {
			t.Fatal(err)
		}
		if f, _ := lib.Facts("OD001"); f.Playable() != want {
			t.Errorf("%q gives\n%s", text, draft.Script)
		}
	}
}

func FuzzADraftCompiles(f *testing.F) {
	f.Add("code,name,subtitle,type,subtypes,cost,points,health,die,text\n90001,A,B,character,Jedi,,13-Oct,9,1R +2MD - - - Sp,\"a\nb\"\n2,C,,event,,X")
	f.Fuzz(func(t *testing.T, data string) {
		text, err := textfile.Decode([]byte(data))
		if err != nil {
			return
		}
		if draft, err := read(text); err == nil {
			if _, err := script.Parse("draft", draft.Script); err != nil {
				t.Errorf("%v in\n%s", err, draft.Script)
			}
		}
	})
}

func TestTheExampleSheetDraftsTheExampleSet(t *testing.T) {
	const stem = "../../experiments/examples/new-set/outer-drift"
	sheet, errSheet := textfile.Load(stem+".csv", MaxFileSize)
	finished, errFinished := textfile.Load(stem+".holo", MaxFileSize)
	draft, err := read(sheet)
	if err := errors.Join(errSheet, errFinished, err); err != nil || draft.Notes != nil {
		t.Fatal(err, draft)
	}
	file, err := script.Parse("draft", draft.Script)
	if err != nil || len(file.Cards) != 30 {
		t.Fatal(err, len(file.Cards))
	}
	for _, card := range file.Cards {
		if card.Draft = false; !strings.Contains(finished, script.Header(&card.Facts)) {
			t.Errorf("the finished set lacks\n%s", script.Header(&card.Facts))
		}
	}
}
