package decks_test

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"holotable/decks"
)

// An overruling is a rule by which the site's verdict on some decks is wrong.
type overruling struct {
	rule    string
	decks   string
	formats string
	problem string // part of our problem; empty where we accept what the site rejects
}

var overrulings = []overruling{
	{"12056 takes a point off a Death Star plot", "289 410 700 922 2292", "printed INF", ""},
	{"20229 has its original's discount", "1832", "printed INF", ""},
	{"17019 counts as its original, which has a printing in the format", "390", "STD", ""},
	{"unique characters cannot share a title", "2245", "printed INF", "is unique"},
	{"13009A needs a team of one colour", "432", "printed INF", "same colour"},
	{"21001 needs a Sith", "1305", "printed INF", "must be sith"},
	{"a reprint of 08156 has its original's rule", "258", "INF", "different title"},
	{"a reprint of 08156 has its original's rule", "519", "printed INF", "different title"},
	{"08090 lets in yellow villain cards only", "1760", "printed INF STD FFGInf", "no villain character"},
	{"09142 lets in one hero card", "822", "printed INF", "up to 1"},
	{"21095 lets in four villain cards", "739 1244", "printed INF", "up to 4"},
	{"an all-neutral team takes no villain cards", "891", "printed INF", "no villain character"},
	{"an all-neutral team takes no villain cards", "1508", "printed INF FFGInf", "no villain character"},
	{"a ban covers every printing", "1653 1726 2367", "ARHS", "is banned"},
	{"13008A is for Infinite formats", "527", "STD", `"infinite"`},
	{"15101 is for the 40/40 format", "819 895 1027 1053 1133 1277 1535 1602", "INF", `"40/40"`},
}

func overrulingOf(id, format string) *overruling {
	for _, o := range overrulings {
		if slices.Contains(strings.Fields(o.decks), id) && slices.Contains(strings.Fields(o.formats), format) {
			return &o
		}
	}
	return nil
}

func TestVerdictsAgreeWithTheSiteExceptWhereARuleSaysOtherwise(t *testing.T) {
	reader, read := decks.NewReader(lib, nil), 0
	for line := range strings.Lines(string(must(os.ReadFile(shared(t, "decks/corpus.jsonl"))))) {
		var site struct {
			ID        string
			Slots     slots
			LegalIn   []string `json:"legal_in"`
			AtPrinted bool     `json:"construction_ok"`
		}
		if err := json.Unmarshal([]byte(line), &site); err != nil {
			t.Fatal(err)
		}
		read++
		d := must(reader.Parse(site.ID, []byte(line)))
		if got := d.Listing(lib); got.Aside == nil && !maps.Equal(got.Slots, site.Slots) {
			t.Errorf("deck %s is written back as %v", site.ID, got)
		}
		if again := must(reader.Parse("again", []byte(d.Text(lib)))); !slices.Equal(again.Cards, d.Cards) || again.Assumed != nil {
			t.Errorf("deck %s changes on a trip through text: %v", site.ID, again)
		}
		for _, name := range []string{"printed", "ARHS", "INF", "STD", "TRI", "FFGInf"} {
			v := must(d.Check(lib, must(decks.LoadFormat(name, lib))))
			siteAccepts := slices.Contains(site.LegalIn, name) || name == "printed" && site.AtPrinted
			switch o := overrulingOf(site.ID, name); {
			case o == nil && v.Legal() != siteAccepts:
				t.Errorf("deck %s in %s: the site accepts it: %v; our problems: %q", site.ID, name, siteAccepts, v.Problems)
			case o != nil && (v.Legal() == siteAccepts || v.Legal() != (o.problem == "") || !strings.Contains(strings.Join(v.Problems, "\n"), o.problem)):
				t.Errorf("deck %s in %s: %s, but our problems are %q", site.ID, name, o.rule, v.Problems)
			}
		}
	}
	if read != 1388 {
		t.Errorf("read %d decks, want 1388", read)
	}
}

func TestEveryDisputedDeckIsOverruled(t *testing.T) {
	for _, disputed := range readJSON[[]struct{ ID, Site string }](t, shared(t, "decks/disputed.json")) {
		o := overrulingOf(disputed.ID, "INF")
		if o == nil {
			o = overrulingOf(disputed.ID, "ARHS")
		}
		if o == nil || (o.problem == "") != (disputed.Site == "rejects") {
			t.Errorf("deck %s, which the site wrongly %s, has the overruling %v", disputed.ID, disputed.Site, o)
		}
	}
}
