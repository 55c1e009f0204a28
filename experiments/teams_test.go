package experiments

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/decks"
)

// requireResumes stops a run halfway, and requires it to end as one that was never stopped.
func requireResumes(t *testing.T, plan *Plan) *Result {
	t.Helper()
	dir, whole := t.TempDir(), resultOf(t, plan, Options{Executor: NewLocal(1)})
	stopped, err := plan.Run(t.Context(), Options{Dir: dir, Executor: &counter{Local: NewLocal(2), limit: int64(whole.Games / 2)}})
	if !errors.Is(err, context.Canceled) || stopped.Complete {
		t.Fatalf("stopping halfway: %v", err)
	}
	if stored := must(open(t, dir).Result(t.Context())); stored.Complete || len(stored.Rows) == 0 {
		t.Fatalf("the unfinished run reads as %+v", stored)
	}
	resumed := resultOf(t, plan, Options{Dir: dir, Executor: NewLocal(3)})
	requireSame(t, must(open(t, dir).Result(t.Context())), resumed)
	for i, row := range resumed.Rows {
		if row.Proposal != nil {
			if string(must(os.ReadFile(row.File))) != row.List {
				t.Errorf("%s is not the list of %s", row.File, row.Name)
			}
			whole.Rows[i].File = row.File
		}
	}
	requireSame(t, resumed, whole)
	return resumed
}

func verdictOn(list, format string, patches ...string) decks.Verdict {
	lib := must(Rules{Patches: patches}.library(cards.Builtin(), 1))
	f := must(decks.ParseFormat("f.yaml", format, lib))
	return must(must(decks.NewReader(lib, f).Parse("list", []byte(list))).Check(lib, f))
}

const awakenings20 = "extends: starter\nsets: [AW]\n"

func TestADearerCharacterHasAWeakerBestTeam(t *testing.T) {
	plan := planOf(t, "kind: teams\ncard: 01011\nformat: aw.yaml\nfield: rey\nagent: simple\npoints: [27, 31]\ngames: 6000", "aw.yaml", awakenings20)
	if len(plan.Warnings) != 1 || !strings.Contains(plan.Warnings[0], "31/34 fits no legal team") {
		t.Errorf("warnings: %q", plan.Warnings)
	}
	r := requireResumes(t, plan)
	if len(r.Rows) != 2 || r.Games > 6000 {
		t.Fatalf("got %+v", r)
	}
	// At 27/30 he stands alone, plain or elite. The 76 are those of the brute force in package decks.
	now, dear := r.Rows[0], r.Rows[1]
	if *now.Price != (Price{"10/13", 76, 0.5, Above}) || *dear.Price != (Price{"27/30", 2, 0.5, Below}) || !dear.Significant || dear.Delta > 0 {
		t.Errorf("got %+v and %+v, with a change of %+v", now.Price, dear.Price, dear.Change)
	}
	if got := r.Teams[1].String(); got != "Elite Kylo Ren (01011)" {
		t.Errorf("the best team at 27/30 is %s", got)
	}
	for i, row := range r.Rows {
		if v := verdictOn(row.List, awakenings20, "01011.points="+row.Price.Points); !v.Legal() || v.Points != r.Teams[i].Points {
			t.Errorf("%s: %+v, and the team is %+v", row.Name, v, r.Teams[i])
		}
	}
}

// Rey and Finn cost 9/12 and 13/16. Kylo Ren's starter has him and a stormtrooper, at 13 and 7.
const (
	updateHead = "kind: update\ndecks: [kylo-ren, rey, rey]\nformat: starter\nagent: simple\nsets: [AW]\ngames: 200\nrepair_games: 2000\n"
	updated    = updateHead + "new_format: new.yaml\n"
)

func TestAnUpdateRepairsWhatItBreaks(t *testing.T) {
	const format = "extends: starter\npoints: {01011: 21/24}\nbanned: [Take Cover]\n"
	r := requireResumes(t, planOf(t, updated, "new.yaml", format))
	league := resultOf(t, planOf(t, "kind: league\ndecks: [kylo-ren, rey, rey]\nagent: simple\ngames: 200"), Options{})
	var sum float64
	for i, d := range r.Update.Decks {
		if sum += d.Shift.Delta; d.Before.Rank != *league.Rows[i].Rank || d.Before.WinRate != league.Rows[i].WinRate {
			t.Errorf("before, %+v is not as in a plain league: %+v", d.Before, league.Rows[i])
		}
		if math.Abs(d.After.Rating-d.Before.Rating-d.Shift.Delta) > 1e-6 || !d.Shift.CI.Contains(d.Shift.Delta) || d.After.AgainstMix > 0.5+1e-6 {
			t.Errorf("%+v, after: %+v, shift: %+v", d, d.After, d.Shift)
		}
	}
	if math.Abs(sum) > 1e-6 {
		t.Errorf("the shifts add up to %v", sum)
	}
	kylo := r.Update.Decks[0]
	if why := strings.Join(kylo.Problems, "; "); kylo.Status != Repaired || !strings.Contains(why, "31 points") || !strings.Contains(why, "Take Cover (01157) is banned") {
		t.Errorf("got %+v", kylo)
	}
	if v := verdictOn(r.Rows[0].List, format); !v.Legal() || len(r.Rows[0].Swaps) != 2 || !strings.Contains(r.Rows[0].List, "Kylo Ren") {
		t.Errorf("the repair is %+v, with %q", r.Rows[0].Proposal, v.Problems)
	}
}

func TestAnIdleUpdateMovesNothingAndReplaysNothing(t *testing.T) {
	r := resultOf(t, planOf(t, updateHead+"new_patch: 01010.points=20/25"), Options{})
	if v := r.Update.Variety; r.Games != 3*200 || v.Before != v.After || v.Shift != (Shift{}) {
		t.Errorf("%d games, and %+v", r.Games, v)
	}
	for _, d := range r.Update.Decks {
		if d.Status != StillLegal || *d.Shift != (Shift{}) {
			t.Errorf("got %+v", d)
		}
	}
}

func TestAnErratumMovesARating(t *testing.T) {
	r := resultOf(t, planOf(t, updateHead+"new_patch: 01011.health=30"), Options{})
	if kylo, v := r.Update.Decks[0], r.Update.Variety; !kylo.Shift.Significant || kylo.Shift.Delta < 0 || !v.Shift.Significant || v.Shift.Delta > 0 {
		t.Errorf("the shift is %+v, and the variety %+v", kylo.Shift, v)
	}
}

func TestADeckWithNoLegalCharacterIsDropped(t *testing.T) {
	r := resultOf(t, planOf(t, updated, "new.yaml", "extends: starter\nbanned: [01011, 01002]"), Options{})
	if d := r.Update.Decks[0]; d.Status != Dropped || d.After != nil || d.Unrepaired == "" || len(r.Rows) != 2 || r.Update.Variety.After.Decks != 2 {
		t.Errorf("got %+v and %+v", d, r.Rows)
	}
}

func TestARepairTakesOutAsLittleAsItCan(t *testing.T) {
	for _, c := range []struct {
		format string
		// out has the cards that a repair may take out, in each of the nearest ways.
		out []string
	}{
		{"banned: [01002]", []string{"01002"}},
		{"restricted: [01157, 01081]", []string{"01081", "01157"}},
		{"restricted: [01157, 01011]", []string{"01157"}},
	} {
		plan := planOf(t, updated, "new.yaml", "extends: starter\n"+c.format)
		fate, old := must(plan.fates(cards.Builtin()))[0], plan.Rows[0].Deck
		var out []string
		for _, swap := range fate.space.Differences(old, fate.deck) {
			for _, card := range swap.Out {
				out = append(out, string(card.Code))
			}
		}
		if !slices.Contains(c.out, strings.Join(out, " ")) {
			t.Errorf("%s: %v went out, not one of %v", c.format, out, c.out)
		}
	}
}

func TestFaultsOfTeamsAndUpdates(t *testing.T) {
	const teams = "kind: teams\nfield: rey\nformat: starter\nsets: AW\n"
	for _, c := range []struct{ config, format, want string }{
		{teams + "card: Dodge", "", "x.yaml:5: Dodge (01155) is no character or plot"},
		{teams + "card: Kylo Ren", "", `x.yaml:5: "Kylo Ren" fits several cards; give the code of one: 01011`},
		{teams + "card: 01011\npoints: cheap", "", `x.yaml:6: expected points such as 12 or 10/13, not "cheap"`},
		{teams + "card: 01011\npoints: 9/12/15", "", "x.yaml:6: Kylo Ren has the points 10/13; give as many values"},
		{teams + "card: 01011\npoints: 1..40", "", "x.yaml:6: points has 40 values with the present one, and the limit is 20"},
		{teams + "card: 01011\nwith: 01038", "", "x.yaml:5: Kylo Ren at 10/13 fits no legal team"},
		{"kind: teams\nfield: rey\ncard: 01011", "", "x.yaml:1: teams needs one format"},
		{"kind: teams\nfield: rey\ncard: 01011\nformat: ARHS", "", "x.yaml:3: Kylo Ren (01011) is in no set of ARHS"},
		{updateHead, "", "x.yaml:1: an update needs a change"},
		{updateHead + "new_patch: 1:01011.health=9", "", "x.yaml:8: a league has no fixed seats"},
		{updated, "extends: starter\n\nbanned: [Take Covr]", `x.yaml:8: new.yaml:3: no card "Take Covr"`},
		{updated, "extends: starter\nbanned: [01038, 01045]", "x.yaml:8: in new, only 1 of the 3 decks are legal or can be repaired"},
	} {
		if _, err := tryPlan(t, c.config, "new.yaml", c.format); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.config, err, c.want)
		}
	}
}
