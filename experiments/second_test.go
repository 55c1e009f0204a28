package experiments

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"
)

func TestSecondAgentAgreesWithARunOfItsOwn(t *testing.T) {
	for _, config := range []string{
		"kind: match\ndecks: [rey, kylo-ren, gs-hero]",
		"kind: league\ndecks: [rey, kylo-ren, gs-hero]",
		"kind: compare\ndeck: rey\nfield: [kylo-ren, {deck: gs-hero, weight: 3}]\nvariants: [{income: 4}, {}]",
		"kind: impact\ndeck: rey\nfield: kylo-ren",
	} {
		config += "\ngames: 30\n"
		both := resultOf(t, planOf(t, config+"agent: simple\nsecond_agent: heuristic"), Options{})
		first, second := resultOf(t, planOf(t, config+"agent: simple"), Options{}), resultOf(t, planOf(t, config), Options{})
		check := both.Recheck
		both.Recheck = nil
		requireSame(t, both, first)
		if check.Digest != second.Digest || check.Games != second.Games || len(check.Rows) != len(first.Rows) {
			t.Fatalf("%s: got %+v, want the games of %+v", first.Kind, check, second)
		}
		for i, row := range check.Rows {
			before, after := first.Rows[i].WinRate, second.Rows[i].WinRate
			if first.Rows[i].Change != nil {
				before, after = first.Rows[i].Delta, second.Rows[i].Delta
			}
			if math.Abs(row.First-before)+math.Abs(row.Second-after)+math.Abs(row.Shift-(after-before)) > 1e-9 {
				t.Errorf("%s: got %+v, want a shift from %f to %f", first.Kind, row, before, after)
			}
		}
	}
}

func TestSecondAgentFlagsWhatDependsOnTheAgent(t *testing.T) {
	// Random games end with an empty deck, so a frail team costs little until someone attacks it.
	rows := resultOf(t, planOf(t, "kind: compare\ndeck: rey\nfield: rey\ngames: 300\nagent: random\nsecond_agent: simple\n"+
		"variants: [{patch: ['1:01038.health=6', '1:01045.health=6']}, {name: the same}]"), Options{}).Recheck.Rows
	if mirror, frail, same := rows[0], rows[1], rows[2]; mirror.Moved || !frail.Moved || frail.Shift >= 0 || same.Moved || same.Shift != 0 {
		t.Errorf("only the frail team should move, and downwards: %+v", rows)
	}
}

func TestSecondAgentIsStoredAndResumes(t *testing.T) {
	const plain = "kind: gauntlet\ndecks: rey\nfield: [kylo-ren, gs-hero]\nagent: simple\ngames: 120\n"
	const checked = plain + "second_agent: random\nsecond_games: 100\n"
	want, dir := resultOf(t, planOf(t, checked), Options{}), t.TempDir()
	resultOf(t, planOf(t, plain), Options{Dir: dir})

	cut, err := planOf(t, checked).Run(t.Context(), Options{Dir: dir, Executor: &counter{Local: NewLocal(1), limit: 100}})
	if !errors.Is(err, context.Canceled) || cut.Complete || cut.Games != 240 || cut.Recheck.Games >= 200 {
		t.Fatalf("the interrupted run gave %+v, %v", cut, err)
	}
	requireSame(t, must(open(t, dir).Result(t.Context())), cut)

	// A config that names no second agent keeps up the folder's.
	rest := &counter{Local: NewLocal(3), limit: math.MaxInt64}
	requireSame(t, resultOf(t, planOf(t, plain), Options{Dir: dir, Executor: rest}), want)
	if played := int(rest.played.Load()); played != 200-cut.Recheck.Games {
		t.Errorf("played %d games, with %d of 200 stored", played, cut.Recheck.Games)
	}
	for config, fault := range map[string]string{
		plain + "second_agent: heuristic":                "with random as its second agent",
		plain + "second_agent: random\nsecond_games: 99": "games set to 100",
	} {
		if _, err := planOf(t, config).Run(t.Context(), Options{Dir: dir}); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("got %v, want %q", err, fault)
		}
	}
	requireSame(t, must(open(t, dir).Result(t.Context())), want)

	longer := strings.Replace(plain, "120", "170", 1) + "second_agent: random"
	requireSame(t, resultOf(t, planOf(t, longer), Options{Dir: dir}), resultOf(t, planOf(t, longer), Options{}))
}
