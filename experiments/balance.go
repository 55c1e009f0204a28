package experiments

import (
	"fmt"
	"slices"
	"strings"

	"holotable/internal/record"
	"holotable/internal/search"
	"holotable/stats"
)

// Adjustment is what a balance adds to a row, whose own figures are the first deck's.
type Adjustment struct {
	// Patches are as --patch takes them, and go after any that the experiment has.
	Patches []string `json:"patches"`
	// Changes says the same in words.
	Changes []string `json:"changes"`
	// Decks has each deck's record against the others.
	Decks  []Standing     `json:"decks"`
	Target stats.Interval `json:"target"`
	// InBand is true if the win rates are in the target, and Sure if their whole intervals are.
	// In a matchup only the first deck's counts.
	InBand bool `json:"in_band"`
	Sure   bool `json:"sure"`
}

// A balancing is the conduct of a balance.
type balancing struct {
	*session
	*cardSearch
	search.Balancing
	probes map[string][]*score // by option and pairing
}

func conductBalance(s *session, r *Result) error {
	c := s.plan.Search.Balance
	b := &balancing{s, c, c.balancing(len(s.plan.Rows)), map[string][]*score{}}
	fresh := min(s.plan.Games/5, mostFresh)
	s.progress.Expected = s.plan.Games

	finalists := []*finalist{b.finalist(0, nil)}
	options, err := b.Search(s.plan.Games-fresh, b.trial)
	if err != nil {
		r.Rows = []Row{b.row(0, nil, finalists[0])}
		return err
	}
	for i, option := range options {
		finalists = append(finalists, b.finalist(i+1, option))
	}
	s.progress.Expected = s.progress.Games + fresh
	err = s.measure(finalists, fresh/len(finalists)/len(b.Pairings))
	for i, option := range slices.Insert(options, 0, nil) {
		r.Rows = append(r.Rows, b.row(i, option, finalists[i]))
	}
	// The first deck's pairings come first.
	judgeFinalists(r.Rows, finalists, slices.Repeat([]float64{1}, len(s.plan.Rows)-1))
	return err
}

// patches joins the changes to one die's sides into one patch.
func (b *balancing) patches(option search.Option) []string {
	patches := []string{}
	for _, change := range option {
		k := b.Knobs[change.Thing]
		value := strings.ReplaceAll(k.Values[change.Value], " ", ",")
		if k.Side > 0 {
			die := k.Die
			if i := slices.IndexFunc(patches, func(p string) bool { return strings.HasPrefix(p, k.Of+"=") }); i >= 0 {
				die, patches = patches[i][len(k.Of)+1:], slices.Delete(patches, i, i+1)
			}
			value = withSide(die, k.Side, value)
		}
		patches = append(patches, k.Of+"="+value)
	}
	return patches
}

// enterAll enters an option's pairings. A row stands for those of the first deck.
func (b *balancing) enterAll(row int, option search.Option) (all []*score) {
	patches, rules := b.patches(option), b.plan.Rows[0].Rules
	rules.Patches = slices.Concat(rules.Patches, patches)
	for stream, pairing := range b.Pairings {
		first, second := b.plan.Rows[pairing[0]], b.plan.Rows[pairing[1]]
		name := strings.Join(append([]string{first.Name + " v " + second.Name}, patches...), ", ")
		enter := b.probe
		if row != noRow && pairing[0] == 0 {
			enter = func(name string, opponent int, m *Matchup) *score { return b.enter(name, row, opponent, m) }
		}
		all = append(all, enter(name, pairing[1], b.plan.matchup(stream, rules, first.Player, second.Player)))
	}
	return all
}

func (b *balancing) finalist(row int, option search.Option) *finalist {
	return &finalist{series: b.enterAll(row, option)}
}

func (b *balancing) trial(options []search.Option, first, end int) ([][]stats.Tally, error) {
	var requests []request
	tallies := make([][]stats.Tally, len(options))
	for i, option := range options {
		id := fmt.Sprint(option)
		if b.probes[id] == nil {
			b.probes[id] = b.enterAll(noRow, option)
		}
		tallies[i] = make([]stats.Tally, len(b.Pairings))
		for j, series := range b.probes[id] {
			requests = append(requests, request{series, searchFirst + first, searchFirst + end, func(_ int, outcomes []record.Outcome) {
				for _, outcome := range outcomes {
					if outcome.Ending != record.Aborted {
						tallies[i][j].Games++
					}
					if outcome.Won(0) {
						tallies[i][j].Wins++
					}
				}
			}})
		}
	}
	return tallies, b.play(slices.Values(requests))
}

func (b *balancing) row(number int, option search.Option, f *finalist) Row {
	entrants := b.plan.Rows
	meetings := make([][]meeting, len(entrants))
	for i, pairing := range b.Pairings {
		for seat, deck := range pairing {
			meetings[deck] = append(meetings[deck], meeting{f.series[i], seat, entrants[pairing[1-seat]].Name})
		}
	}
	band := b.cardSearch.Band
	a := &Adjustment{Patches: b.patches(option), Changes: []string{}, Target: band, InBand: true, Sure: true}
	for i, entrant := range entrants {
		standing := entrant.row(meetings[i], nil).Standing
		if a.Decks = append(a.Decks, standing); i == 0 || len(entrants) > 2 {
			a.InBand = a.InBand && standing.Games > standing.Aborted && band.Contains(standing.WinRate)
			a.Sure = a.Sure && band.Contains(standing.CI.Low) && band.Contains(standing.CI.High)
		}
	}
	for _, change := range option {
		k := b.Knobs[change.Thing]
		a.Changes = append(a.Changes, fmt.Sprintf("%s from %s to %s", k.Label, k.Now, k.Values[change.Value]))
	}
	row := entrants[0].row(meetings[0], nil)
	if row.Name, row.Adjustment = fmt.Sprint("Option ", number), a; number == 0 {
		row.Name = "Unchanged"
	}
	return row
}

// Placing says in words whether the row is in its target.
func (a *Adjustment) Placing() string {
	switch {
	case a.Sure:
		return "yes"
	case a.InBand:
		return "probably"
	}
	return "no"
}
