package experiments

import (
	"math"
	"slices"
	"testing"

	"holotable/agents"
	"holotable/engine"
	"holotable/internal/ir"
	"holotable/internal/record"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestCompareWeighsTheFieldAndPairsTheGames(t *testing.T) {
	r, run := keep(t, planOf(t, comparison))
	rates := make([]float64, 6) // by row, then opponent
	for matchup := range rates {
		eachGame(t, run, matchup, func(g *Game) {
			if g.Won(0) {
				rates[matchup] += 1.0 / 330
			}
		})
	}
	for i, row := range r.Rows {
		if want := (3*rates[2*i] + rates[2*i+1]) / 4; !near(row.WinRate, want) || row.Games != 660 || !near(row.Opponents[1].WinRate, rates[2*i+1]) {
			t.Errorf("%s: %+v, want a rate of %v", row.Name, row, want)
		}
	}
	base, same, tougher := r.Rows[0], r.Rows[1], r.Rows[2]
	if base.Change != nil || same.Delta != 0 || same.Significant || same.VarianceReduction != nil {
		t.Errorf("an identical variant has the change %+v", same.Change)
	}
	if !near(tougher.Delta, tougher.WinRate-base.WinRate) || tougher.Verdict != "better" || !near(tougher.Opponents[0].Delta, rates[4]-rates[0]) {
		t.Errorf("three more health gave %+v", tougher.Change)
	}
}

func TestPrecisionStopsEachRowByItself(t *testing.T) {
	r := resultOf(t, planOf(t, `{kind: compare, agent: simple, precision: 3%, deck: rey, field: rey,
  variants: [{name: same}, {patch: "1:01038.health=14"}]}`), Options{})
	base, same, other := r.Rows[0], r.Rows[1], r.Rows[2]
	// An even match needs (1.96 / 2 / 0.03)² = 1,067 games, and a step adds a tenth.
	if base.Games < 1050 || base.Games > 1200 || base.CI.HalfWidth() > 0.03 {
		t.Errorf("the base stopped at %+v", base.Standing)
	}
	if same.Games >= other.Games || other.Games >= base.Games || other.DeltaCI.HalfWidth() > 0.03 {
		t.Errorf("the variants stopped at %d and %d games, and %+v", same.Games, other.Games, other.DeltaCI)
	}
}

func TestImpactBlanksOnlyThisDecksCopies(t *testing.T) {
	plan := planOf(t, everyKind["impact"])
	r, run := keep(t, plan)
	if len(r.Rows) != 1+19 {
		t.Fatalf("a deck of 19 different cards has %d rows", len(r.Rows))
	}
	for i, row := range r.Rows[1:] {
		// The simple agent plays only cards that have a die.
		hasDie := slices.Contains([]string{"F-11D Rifle", "Jedi Robes", "Rey's Staff", "Force Throw", "Lightsaber", "BB-8"}, row.Name)
		if !near(row.Delta, r.Rows[0].WinRate-row.WinRate) || !hasDie && row.VarianceReduction != nil {
			t.Errorf("%s: %+v", row.Name, row.Change)
		}
		var played [2]uint16
		slot := slices.Index(plan.Rows[0].Codes(), row.Code)
		eachGame(t, run, 1+i, func(g *Game) {
			played[0] += g.Seats[0].Cards[slot].Played
			played[1] += g.Seats[1].Cards[slot].Played
		})
		if played[0] != 0 || hasDie != (played[1] > 0) {
			t.Errorf("%s was played %v times by the two seats", row.Name, played)
		}
	}
}

func TestSweepMakesAGrid(t *testing.T) {
	plan := planOf(t, "{kind: sweep, agent: simple, games: 50, deck: rey, field: rey, sweep: {income: 1..3, 01038.points: [9/12, 9/30]}}")
	r := resultOf(t, plan, Options{})
	if len(r.Rows) != 7 || r.Rows[2].Name != "income=1, 01038.points=9/30" || plan.Rows[5].Settings.Income != 3 {
		t.Fatalf("rows: %+v", plan.Rows)
	}
	if usual := r.Rows[4]; usual.Delta != 0 || usual.VarianceReduction != nil {
		t.Errorf("points changed the games: %+v", usual.Change)
	}
	if len(r.Warnings) != 4 {
		t.Errorf("want a word on points, and on each of three illegal rows: %q", r.Warnings)
	}
}

func TestLeagueRanksAgents(t *testing.T) {
	r := resultOf(t, planOf(t, "{kind: league, games: 100, decks: rey, agents: [random, heuristic, simple]}"), Options{})
	random, heuristic, simple := r.Rows[0], r.Rows[1], r.Rows[2]
	if heuristic.Rating <= simple.Rating || simple.Rating <= random.Rating || heuristic.NashWeight < 0.99 || r.Games != 300 {
		t.Errorf("ranks: %+v, %+v, %+v", random.Rank, heuristic.Rank, simple.Rank)
	}
	if !near(random.Opponents[1].WinRate+simple.Opponents[0].WinRate, 1) || random.Opponents[1].Name != simple.Name {
		t.Errorf("one pairing's two sides: %+v and %+v", random.Opponents[1], simple.Opponents[0])
	}
}

func TestAlliesShareTheirWins(t *testing.T) {
	r := resultOf(t, planOf(t, "{kind: match, games: 50, agent: simple, alliances: true, decks: [rey, gs-hero, kylo-ren, gs-villain]}"), Options{})
	s := r.Seats
	if s[0].Wins != s[1].Wins || s[2].Wins != s[3].Wins || s[0].Wins+s[2].Wins != 50 || s[1].RollOffWins+s[3].RollOffWins != 50 {
		t.Errorf("seats: %+v", s)
	}
	if got := r.Rows[3].Opponents[0].Name; got != "rey and gs-hero" {
		t.Errorf("the last seat's opponents are %q", got)
	}
}

// A spy counts the moves of an agent that pass a test.
type spy struct {
	agents.Agent
	test func(engine.View, engine.Move) bool
	seen int
}

func (s *spy) Choose(v engine.View) engine.Move {
	m := s.Agent.Choose(v)
	if s.test(v, m) {
		s.seen++
	}
	return m
}

func TestTacticsBindEveryAgent(t *testing.T) {
	is := func(v engine.View, m engine.Move, title string) bool {
		return m.Card != 0 && v.Definition(m.Card).Title == title
	}
	breaches := map[string]func(engine.View, engine.Move) bool{
		"never_claim: true":      func(_ engine.View, m engine.Move) bool { return m.Kind == engine.Claim },
		"never_reroll: true":     func(_ engine.View, m engine.Move) bool { return m.Kind == engine.Reroll },
		"never_play: immobilize": func(v engine.View, m engine.Move) bool { return m.Kind == engine.Play && is(v, m, "Immobilize") },
		"keep: 01151": func(v engine.View, m engine.Move) bool {
			return m.Kind != engine.Play && is(v, m, "Aim") && v.Decision().Topic != engine.Ability
		},
		"take_shields: true": func(v engine.View, m engine.Move) bool {
			return v.Decision().Topic == engine.ChooseBattlefield && m.N == 0
		},
		"attack_first: Finn": func(v engine.View, m engine.Move) bool {
			aiming := v.Decision().Topic == engine.DamageTarget || v.Decision().Topic == engine.Ability && v.Purpose() == ir.Deal
			return aiming && is(v, m, "Rey") && v.Characters(1).Len() == 2
		},
	}
	for text, breach := range breaches {
		plan := planOf(t, "{kind: compare, deck: kylo-ren, field: rey, variants: [{plan: {"+text+"}}]}")
		count := func(row Contender, agent string, games int) int {
			row.Agent = must(ParseAgent(agent))
			m := plan.matchup(0, row.Rules, row.Player, plan.Field[0].Player)
			match, players := must(m.Compile()), m.Agents()
			watched := &spy{Agent: players[0], test: breach}
			for i := range games {
				agents.Play(new(engine.State), match, m.GameSeed(i), []agents.Agent{watched, players[1]}, nil)
			}
			return watched.seen
		}
		if count(plan.Rows[0], "random", 100) == 0 {
			t.Errorf("%s: a free agent never breaks it", text)
		}
		for agent, games := range map[string]int{"random": 100, "simple": 30, "heuristic": 30, "mcts:4": 1} {
			if n := count(plan.Rows[1], agent, games); n > 0 {
				t.Errorf("%s: %s broke it %d times", text, agent, n)
			}
		}
	}
}

// In this game no roll matters. The gunner deals 2 a round, and 1 more with the
// scope, so the target's 9 health last three rounds.
const certainCards = `
card 90001 "Gunner"
  villain red character
  points 10  health 10  die 2RD 2RD 2RD 2RD 2RD 2RD
card 90002 "Target"
  hero red character
  points 10  health 9  die 1ID 1ID 1ID 1ID 1ID 1ID
card 90003 "Test Scope"
  neutral gray upgrade
  cost 1  die +1RD +1RD +1RD +1RD +1RD +1RD
card 90004 "Test Mint"
  neutral gray support
  cost 2  die 1R 1R 1R 1R 1R 1R
card 90005 "Test Luxury"
  neutral gray event
  cost 30
  play:
    gain 1 resource
`

func TestRecordOfAGameWorkedByHand(t *testing.T) {
	_, run := keep(t, planOf(t, "{kind: match, games: 4, agent: simple, format: none, setup_shields: 0, cards: c.holo, decks: [a.txt, b.txt]}",
		"c.holo", certainCards, "a.txt", "1x 90001\n1x 90003\n2x 90005\n", "b.txt", "1x 90002\n1x 90004\n1x 90005\n"))
	eachGame(t, run, 0, func(g *Game) {
		gunner, target := g.Seats[0], g.Seats[1]
		if !g.Won(0) || g.Rounds != 3 || gunner.FirstDefeat != 0 || target.FirstDefeat != 3 || len(gunner.Rounds) != 4 {
			t.Fatalf("game %d: %+v", g.Index, g)
		}
		got := []record.Round{gunner.Rounds[0], gunner.Rounds[1], target.Rounds[1], target.Rounds[2]}
		for i := range got {
			got[i].Actions, got[i].Claims = 0, 0 // these depend on who went first
		}
		if want := []record.Round{
			{Dice: 1, Health: 10},
			{Damage: 3, Taken: 1, Gained: 2, Spent: 1, Played: 1, Dice: 2, Health: 9},
			{Damage: 1, Taken: 3, Gained: 3, Spent: 2, Played: 1, Dice: 2, Health: 6},
			{Damage: 1, Taken: 3, Gained: 3, Dice: 2, Health: 3},
		}; !slices.Equal(got, want) {
			t.Errorf("rounds:\n got %+v\nwant %+v", got, want)
		}
		if want := []record.Card{
			{Damage: 6},
			{Drawn: 1, Opening: 1, Playable: 1, Played: 1, FirstPlayed: 1, Damage: 3},
			{Drawn: 2, Opening: 2},
		}; !slices.Equal(gunner.Cards, want) {
			t.Errorf("cards:\n got %+v\nwant %+v", gunner.Cards, want)
		}
		if mint := target.Cards[1]; mint.Resources < 2 || mint.Resources > 3 {
			t.Errorf("the mint: %+v", mint)
		}
	})
}

func TestRecordsAddUp(t *testing.T) {
	_, run := keep(t, planOf(t, "{kind: gauntlet, games: 100, decks: kylo-ren, field: [rey, gs-hero]}"))
	for matchup := range 2 {
		var sums record.Card
		var claims uint16
		eachGame(t, run, matchup, func(g *Game) {
			var actions, setupShields, playedInRounds, playedOfCards uint16
			for _, seat := range g.Seats {
				var opening uint16
				for _, c := range seat.Cards {
					opening, playedOfCards = opening+c.Opening, playedOfCards+c.Played
					sums.Rerolls, sums.Removed = sums.Rerolls+c.Rerolls, sums.Removed+c.Removed
				}
				for _, r := range seat.Rounds {
					actions, playedInRounds, claims = actions+r.Actions, playedInRounds+r.Played, claims+r.Claims
				}
				if setupShields += seat.Rounds[0].Shields; opening != 5 || len(seat.Rounds) != 1+int(g.Rounds) {
					t.Errorf("game %d: an opening hand of %d, and %d rounds", g.Index, opening, len(seat.Rounds)-1)
				}
			}
			if uint32(actions) != g.Actions || setupShields != 2 || playedInRounds != playedOfCards {
				t.Errorf("game %d: %d actions of %d, %d set-up shields, %d and %d cards played", g.Index, actions, g.Actions, setupShields, playedInRounds, playedOfCards)
			}
		})
		if sums.Rerolls == 0 || sums.Removed == 0 || claims == 0 {
			t.Errorf("100 games had %+v and %d claims", sums, claims)
		}
	}
}
