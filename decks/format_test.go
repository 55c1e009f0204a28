package decks

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/internal/script"
)

func TestBuiltinFormatsHaveTheDatabasesLists(t *testing.T) {
	root := os.Getenv("HOLOTABLE_SHARED")
	if root == "" {
		t.Skip("HOLOTABLE_SHARED is unset, so the reference material is not available")
	}
	var published []struct {
		Code, Name string
		Data       struct {
			Sets               []string
			Balance            map[cards.Code]string
			Banned, Restricted []cards.Code
			RestrictedPairs    map[cards.Code][]cards.Code
		}
	}
	data, err := os.ReadFile(filepath.Join(root, "carddb/formats.json"))
	if err == nil {
		err = json.Unmarshal(data, &published)
	}
	if err != nil || len(published) != 5 {
		t.Fatalf("%d formats, error %v", len(published), err)
	}
	lib := cards.Builtin()
	originals := func(codes []cards.Code) map[cards.Code]bool {
		set := map[cards.Code]bool{}
		for _, code := range codes {
			set[lib.Original(code)] = true
		}
		return set
	}
	for _, want := range published {
		f := formatNamed(want.Code, builtinFormats())
		if f.Title != want.Name || !slices.Equal(slices.Sorted(maps.Keys(f.sets)), slices.Sorted(slices.Values(want.Data.Sets))) {
			t.Errorf("%s is %q with the sets %v", f.Name, f.Title, f.sets)
		}
		if !maps.Equal(f.banned, originals(want.Data.Banned)) || !maps.Equal(f.restricted, originals(want.Data.Restricted)) {
			t.Errorf("%s has other bans or restrictions", f.Name)
		}
		for code, points := range want.Data.Balance {
			if got := script.PointsText(f.points[lib.Original(code)]); got != points {
				t.Errorf("%s: %s costs %s, want %s", f.Name, code, got, points)
			}
		}
		if n := len(originals(slices.Collect(maps.Keys(want.Data.Balance)))); len(f.points) != n {
			t.Errorf("%s adjusts %d cards, want %d", f.Name, len(f.points), n)
		}
		pairs := map[[2]cards.Code]bool{}
		for a, others := range want.Data.RestrictedPairs {
			for _, b := range others {
				a, b := lib.Original(a), lib.Original(b)
				pairs[[2]cards.Code{min(a, b), max(a, b)}] = true
			}
		}
		if len(f.pairs) != len(pairs) || slices.ContainsFunc(f.pairs, func(p [2]cards.Code) bool { return !pairs[p] }) {
			t.Errorf("%s has the pairs %v, want %v", f.Name, f.pairs, pairs)
		}
	}
}

func TestAFormatFileExtendsABuiltinOneAndLeavesItAlone(t *testing.T) {
	f, err := ParseFormat("league.yaml", `
extends: arhs
sets: [AW, Rivals]
banned: [01008, Immobilize]
points: {01011: 9/12}
pairs:
  - [01059, 01060]
without:
  sets: UA
  banned: 21060
  pairs: [[23115, 19004]]
`, cards.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	base := formatNamed("ARHS", builtinFormats())
	if f.Name != "league" || !f.sets["AW"] || !f.sets["RIV"] || !f.sets["GS"] || f.sets["UA"] || !f.banned["01014"] || f.banned["21060"] ||
		!slices.Equal(f.points["01011"], []int{9, 12}) || len(f.pairs) != len(base.pairs) || !slices.Contains(f.pairs, [2]cards.Code{"01059", "01060"}) {
		t.Errorf("got %+v", f)
	}
	if base.sets["AW"] || !base.sets["UA"] || !base.banned["21060"] || base.points["01011"] != nil || !slices.Contains(base.pairs, [2]cards.Code{"19004", "23115"}) {
		t.Errorf("the built-in format has changed: %+v", base)
	}
}

func TestFormatFileFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                                        "f.yaml: the file is empty",
		"extends: ARSH":                           `f.yaml:1: no built-in format "ARSH"; did you mean "ARHS"?`,
		"name: x\nbaned: []":                      `f.yaml:2: unknown key "baned"; did you mean "banned"?`,
		"sets: [Awakening]":                       `did you mean "Awakenings"?`,
		"banned:\n- 01008\n- 99999":               `f.yaml:3: no card "99999"`,
		"banned: Rey":                             "use one of these codes",
		"points: {01059: 3}":                      "Lightsaber (01059) has no points",
		"points: {01011: many}":                   "expected points such as",
		"pairs: [01059, 01060]":                   "a pair is two cards",
		"deck_size: 0":                            "from 1 to 100",
		"sets: AW\nsets: GS":                      "given twice",
		"without: {banned: [01059]}":              "is not on that list",
		"sets: AW\nbanned: [01004\n":              "f.yaml:2: did not find expected ',' or ']'",
		"sets: AW\nname: a: b":                    "f.yaml:2: mapping values are not allowed",
		"sets: AW\n---\nbanned: []":               "f.yaml:3: a second document",
		"points:\n  01011: 9 / 12\n  01011: 8/12": "f.yaml:3: Kylo Ren (01011) has other points above",
		"points: {01011: 9/12/15}":                "f.yaml:1: Kylo Ren (01011) has the points 10/13",
		"banned:\n- [01002]":                      "f.yaml:2: expected one card",
		"just words":                              `expected lines like "key: value"`,
		"banned: &a [*a]\nsets: {}\n":             "f.yaml:",
	} {
		if _, err := ParseFormat("f.yaml", text, cards.Builtin()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
