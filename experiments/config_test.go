package experiments

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestExamplesPlan(t *testing.T) {
	var kinds []Kind
	for _, path := range must(filepath.Glob("examples/*.yaml")) {
		plan, _, err := must(ReadConfig(path)).Plan(Sources{Library: oneScript})
		if err != nil || slices.ContainsFunc(plan.Warnings, func(text string) bool { return text != standardNote }) {
			t.Fatalf("%s: %v %v", path, err, plan)
		}
		kinds = append(kinds, plan.Kind)
	}
	for _, m := range methods {
		if !slices.Contains(kinds, m.kind) {
			t.Errorf("no example of %s", m.kind)
		}
	}
}

const compareHead = "kind: compare\ndeck: kylo-ren\nfield: rey\nvariants:\n"

func TestFaultsAreNamedWithTheirLines(t *testing.T) {
	bomb := "kind: match\na0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	const sweepHead, matchHead = "kind: sweep\ndeck: rey\nfield: rey\nsweep:\n", "kind: match\ndecks: [rey, rey]\n"
	for _, c := range []struct{ config, want string }{
		{"# nothing", "x.yaml: the file is empty"},
		{"- a", "x.yaml:1: an experiment is lines like"},
		{"kind: match\n---\nkind: match", "x.yaml:3: a second document"},
		{"kind: match\ndecks: [rey\ngames: 3", "check the indentation"},
		{bomb, "with its aliases written out"},
		{"kind: &k [*k]", "with its aliases written out"},
		{"kind: league\ndecks: [" + strings.Repeat("rey,", 50000) + "]", "x.yaml:2: decks lists 50000 things"},
		{"knid: match", `x.yaml:1: unknown key "knid"; did you mean "kind"?`},
		{"kind: leagu", `x.yaml:1: no kind "leagu"; did you mean "league"?`},
		{"kind: impact\ndeck: rey", `x.yaml:1: "field" is missing`},
		{matchHead + "gmes: 5", `x.yaml:3: unknown key "gmes"; did you mean "games"?`},
		{matchHead + "games: 5\nGames: 6", `x.yaml:4: "Games" is given twice`},
		{matchHead + "games: many", "x.yaml:3: games must be a whole number"},
		{matchHead + "games: 4.000", "x.yaml:3: games must be a whole number"},
		{matchHead + "games: [1]", "x.yaml:3: games takes a single value"},
		{matchHead + "precision: 1", "x.yaml:3: precision must be a number above 0 and at most 0.5"},
		{matchHead + "agent: [simple, random, simple]", "x.yaml:3: agent names 3 agents"},
		{matchHead + "agent: mcts:0", "x.yaml:3: agent \"mcts:0\": the iterations"},
		{matchHead + "patch: 3:01038.health=9", "these games have no seat 3"},
		{matchHead + "alliances: true", "x.yaml:3: Alliances takes 4 decks"},
		{matchHead + "format: ARHS", "x.yaml:2: rey is not legal in ARHS"},
		{"kind: match\nalliances: yes\ndecks: [rey, rey, kylo-ren, gs-villain]", "x.yaml:3: rey and rey cannot be allies"},
		{"kind: league\ndecks: rey", "x.yaml:2: a league needs two or more"},
		{"kind: league\ndecks: standard\npatch: 1:01038.health=9", "x.yaml:3: a league has no fixed seats"},
		{"kind: gauntlet\ndecks: rey\nfield:\n  - {deck: rey, weight: -1}", "x.yaml:4: weight must be"},
		{compareHead + "  - name: short\n    remove: Aim", "x.yaml:5: short is not legal"},
		{compareHead + "  - name: x\n    remove: Heroism\n    add: Flank", "x.yaml:6: remove: kylo-ren has no"},
		{compareHead + "  - remove: Aim\n    add: Flnak", `did you mean "Flank"`},
		{compareHead + "  - patch: 01011.helth=3", `x.yaml:5: patch "01011.helth=3": no field`},
		{compareHead + "  - plan: {keep: Heroism}", `x.yaml:5: keep: "Heroism" is not one of the deck's cards`},
		{compareHead + "  - plan: never claim", `x.yaml:5: plan takes lines like`},
		{sweepHead + "  incme: [1]", `x.yaml:5: a sweep changes CODE.FIELD or a setting, and there is no setting "incme"; did you mean "income"?`},
		{sweepHead + "  income:\n    - 1\n    - 99", "x.yaml:7: income must be a whole number from 0 to 30"},
		{sweepHead + "  income: 0..30\n  hand_size: 1..30\n  01038.health: 1..999999999", "x.yaml:5: the grid has over 999 points"},
	} {
		if _, err := tryPlan(t, c.config); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s\n got %v\nwant %s", c.config, err, c.want)
		}
	}
}

func TestAllFaultsAreReportedAtOnce(t *testing.T) {
	_, err := tryPlan(t, compareHead+"  - naem: x\n  - agent: smple\nseed: -1\nrules: ffg\n")
	if err == nil || strings.Count(err.Error(), "x.yaml:") != 4 {
		t.Errorf("want four faults, got %v", err)
	}
}

func TestSpellingsOfOneConfig(t *testing.T) {
	want := planOf(t, compareHead+"  - {remove: [1x Take Cover], add: [1x Flank], plan: {keep: ['01060']}}\ngames: 10000\nhand_size: 4\nprecision: 0.01")
	for _, config := range []string{
		compareHead + "  - {remove: 01157, add: 01156, plan: {keep: 01060}}\ngames: 10,000\nHand size: 04\nprecision: 1%",
		compareHead + "\t- {<<: {add: Flank, remove: Aim}, remove: take cover, plan: {keep: Mind Probe}}\ngames:\u00a01e4\nhand-size: '4'\nprecision: 1e-2\n---\n",
		`{"kind":"Compare","deck":"kylo-ren","field":[{"deck":"rey"}],"games":10000.0,"hand_size":4,"precision":0.01,"seed":null,
		// a comment
		"variants":[{"remove":["01157"],"add":["01156"],"plan":{"keep":["01060"]}}]}`,
	} {
		if got := planOf(t, config); !sameJSON(got, want) {
			t.Errorf("%s\n got %+v\nwant %+v", config, got, want)
		}
	}
}

func TestJSONEscapesOfEmoji(t *testing.T) {
	if got := planOf(t, compareHead+`  - {"name": "\ud83c\udfb2"}`).Rows[1].Name; got != "\U0001f3b2" {
		t.Errorf("the name is %q", got)
	}
}

func TestAPatchOfAnAbsentCardIsWarnedOf(t *testing.T) {
	plan := planOf(t, compareHead+"  - patch: 1:01038.health=9\n  - patch: 01045.health=9")
	if len(plan.Warnings) != 1 || !strings.Contains(plan.Warnings[0], "01038") {
		t.Errorf("warnings: %q", plan.Warnings)
	}
}

func FuzzConfig(f *testing.F) {
	for _, path := range must(filepath.Glob("examples/*.yaml")) {
		f.Add(must(ReadConfig(path)).text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.ContainsAny(text, `/\!`) {
			t.Skip("it could name a file outside the test's folder")
		}
		if plan, err := tryPlan(t, text); err == nil && len(plan.Rows) == 0 {
			t.Error("a plan has no rows")
		}
	})
}
