package experiments

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/record"
	"holotable/internal/search"
	"holotable/internal/textfile"
	"holotable/stats"
)

// Proposal is what an optimize adds to the row of a list that it found.
type Proposal struct {
	// File is where the list was written. It is empty if the run is not kept.
	File string `json:"file"`
	// List is the deck in the sites' text format.
	List string `json:"list"`
	// Swaps lead here from the unchanged deck. Those of the first list have effects.
	Swaps []Swap `json:"swaps"`
	// FromBest leads here from the first list, and OverBest is the effect of that.
	FromBest []Swap  `json:"from_best,omitempty"`
	OverBest *Change `json:"over_best,omitempty"`
	// Tied is true for a later list that can't be told apart from the first.
	Tied bool `json:"tied"`
}

// Swap is some cards out and others in, each written like "2x Dodge".
type Swap struct {
	Out []string `json:"out"`
	In  []string `json:"in"`
	// Effect, if it was measured, is what the list gains over itself with this one swap undone.
	Effect *Change `json:"effect,omitempty"`
}

func (s Swap) String() string {
	return cmp.Or(strings.Join(s.Out, " + "), "nothing") + " → " + cmp.Or(strings.Join(s.In, " + "), "nothing")
}

// An optimization plays the games of one search for a deck.
type optimization struct {
	*session
	*deckSearch
	lib     *cards.Library
	space   *search.Space
	base    Contender
	field   []Opponent
	weights []float64
	// get gets a trial's games.
	get func(iter.Seq[request]) error
	// probes has the matchups of the last trial's decks, by opponent, for a race's next round.
	probes map[*decks.Deck][]*score
	tried  int
}

// optimization starts a search, whose decks take the base's agent and rules.
func (s *session) optimization(base Contender, field []Opponent) *optimization {
	o := &optimization{session: s, base: base, field: field, get: s.play}
	for _, opponent := range field {
		o.weights = append(o.weights, opponent.Weight)
	}
	return o
}

func conductOptimize(s *session, r *Result) (err error) {
	o := s.optimization(s.plan.Rows[0], s.plan.Field)
	o.deckSearch = s.plan.Search.Deck
	if o.lib, err = s.plan.Cards.Library(); err != nil {
		return err
	}
	if o.lib, err = o.base.library(o.lib, 1); err != nil {
		return err
	}
	if o.space, err = o.deckSearch.space(o.lib, s.plan.Seed); err != nil {
		return err
	}
	// A tenth of the games measures the lists, and another the first list's swaps.
	forSwaps := min(s.plan.Games/10, mostFresh/2)
	forList := cmp.Or(o.ConfirmGames, forSwaps/mostRows)
	s.progress.Expected = s.plan.Games

	finalists := []*finalist{o.finalist(0, o.base.Name, o.base.Deck, o.Confirm)}
	lists, err := o.space.Optimize(o.base.Deck, s.plan.Games-forSwaps-mostRows*forList, o.trial)
	if err != nil {
		r.Rows = []Row{o.row(o.base.Name, finalists[0])}
		return err
	}
	rowNames := []string{o.base.Name}
	for i, list := range lists {
		lists[i] = list.Inheriting(o.lib, o.base.Deck)
		lists[i].Name, rowNames = fmt.Sprintf("%s, list %d", o.Listed.Name, i+1), append(rowNames, fmt.Sprint("List ", i+1))
		finalists = append(finalists, o.finalist(i+1, rowNames[i+1], lists[i], o.Confirm))
	}
	err = s.measure(finalists, forList/len(o.weights))
	for i, f := range finalists {
		r.Rows = append(r.Rows, o.row(rowNames[i], f))
	}
	judgeFinalists(r.Rows, finalists, o.weights)
	if len(lists) == 0 {
		return err
	}
	o.propose(r.Rows[1:], lists, finalists[1:])
	if err == nil {
		err = o.writeLists(r.Rows[1:], "list")
	}
	if err == nil {
		err = o.weighSwaps(r.Rows[1].Swaps, lists[0], forSwaps)
	}
	return err
}

// against seats a deck and one of the field, under an agent or else the plan's own.
func (o *optimization) against(opponent int, deck *decks.Deck, agent *AgentSpec) *Matchup {
	own, other := Player{Deck: deck, Agent: o.base.Agent}, o.field[opponent].Player
	if agent != nil {
		own.Agent, other.Agent = *agent, *agent
	}
	return o.plan.matchup(opponent, o.base.Rules, own, other)
}

func (o *optimization) finalist(row int, name string, deck *decks.Deck, agent *AgentSpec) *finalist {
	f := &finalist{}
	for j, opponent := range o.field {
		series := o.enter(name+" v "+opponent.Name, row, j, o.against(j, deck, agent))
		series.brief, f.series = row == noRow, append(f.series, series)
	}
	return f
}

func (o *optimization) row(name string, f *finalist) Row {
	var meetings []meeting
	for j, series := range f.series {
		meetings = append(meetings, meeting{series, 0, o.field[j].Name})
	}
	return Contender{Name: name, Player: f.series[0].Matchup.Players[0]}.row(meetings, o.weights)
}

// trial scores decks by the games that they win. An aborted game is no win.
func (o *optimization) trial(candidates []*decks.Deck, first, end int) ([]float64, error) {
	shares := apportion(o.weights, first, end, max(4, 192/len(candidates)))
	probes, scores := map[*decks.Deck][]*score{}, make([]float64, len(candidates))
	var requests []request
	for i, deck := range candidates {
		if probes[deck] = o.probes[deck]; probes[deck] == nil {
			probes[deck] = make([]*score, len(o.weights))
			o.tried++
		}
		for _, share := range shares {
			series := &probes[deck][share.opponent]
			if *series == nil {
				name := fmt.Sprintf("candidate %d v %s", o.tried, o.field[share.opponent].Name)
				*series = o.probe(name, share.opponent, o.against(share.opponent, deck, nil))
			}
			requests = append(requests, request{*series, searchFirst + share.first, searchFirst + share.end, func(_ int, outcomes []record.Outcome) {
				for _, outcome := range outcomes {
					if outcome.Won(0) {
						scores[i]++
					}
				}
			}})
		}
	}
	o.probes = probes
	err := o.get(slices.Values(requests))
	for i := range scores {
		scores[i] /= float64(end - first)
	}
	return scores, err
}

// A share is the range of a trial's games that one opponent plays.
type share struct{ opponent, first, end int }

// apportion shares a range of games among opponents by their weights. With too
// few games or too many opponents it takes a systematic sample of them, another
// for each range, since every matchup costs time and memory.
func apportion(weights []float64, first, end, most int) (shares []share) {
	const leastShare, finest = 20, 1000
	blocks := max(min((end-first)/leastShare, finest), 1)
	if len(weights) > most {
		blocks = min(blocks, most)
	}
	var total float64
	for _, w := range weights {
		total += w
	}
	offset := rand.New(rand.NewPCG(uint64(first), uint64(end))).Float64()
	opponent, reach := 0, weights[0]
	for b := range blocks {
		for (float64(b)+offset)*total/float64(blocks) > reach && opponent < len(weights)-1 {
			opponent++
			reach += weights[opponent]
		}
		if len(shares) == 0 || shares[len(shares)-1].opponent != opponent {
			shares = append(shares, share{opponent: opponent, first: first + (end-first)*b/blocks})
		}
		shares[len(shares)-1].end = first + (end-first)*(b+1)/blocks
	}
	return shares
}

func (o *optimization) propose(rows []Row, lists []*decks.Deck, finalists []*finalist) {
	var overBest []stats.Difference
	for i, list := range lists {
		rows[i].Proposal = &Proposal{List: list.Text(o.lib), Swaps: o.swaps(o.base.Deck, list)}
		if i > 0 {
			difference, _ := finalists[i].over(finalists[0], o.weights)
			rows[i].FromBest, overBest = o.swaps(lists[0], list), append(overBest, difference)
		}
	}
	for i, change := range changes(overBest) {
		rows[1+i].OverBest, rows[1+i].Tied = change, !change.Significant
	}
}

func (o *optimization) swaps(from, to *decks.Deck) (swaps []Swap) {
	for _, swap := range o.space.Differences(from, to) {
		swaps = append(swaps, Swap{Out: cardLines(o.lib, swap.Out), In: cardLines(o.lib, swap.In)})
	}
	return swaps
}

// cardLines writes cards as a list does, with the set wherever a title alone is unclear.
func cardLines(lib *cards.Library, list []decks.Card) []string {
	lines := []string{}
	for len(list) > 0 {
		c, n := list[0], 1
		for n < len(list) && list[n].Code == c.Code && list[n].Grade == c.Grade {
			n++
		}
		f, _ := lib.Facts(c.Code)
		line := fmt.Sprintf("%dx %s", n, f.Title)
		if c.Grade > 1 {
			line = fmt.Sprintf("%dx Elite %s", n, f.Title)
		}
		if _, err := lib.FindOne(f.Title); err != nil {
			line += " (" + lib.Printing(f) + ")"
		}
		lines, list = append(lines, line), list[n:]
	}
	return lines
}

// writeLists puts the rows' lists in the run's folder. Summing up a stored run only names them.
func (s *session) writeLists(rows []Row, stem string) error {
	if s.dir == "" {
		return nil
	}
	folder := filepath.Join(s.dir, "decks")
	for i, row := range rows {
		if row.Proposal == nil {
			continue
		}
		if row.File = filepath.Join(folder, fmt.Sprintf("%s-%d.txt", stem, i+1)); s.writer == nil {
			continue
		}
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return err
		}
		if err := textfile.Replace(row.File, func(w io.Writer) error { _, err := io.WriteString(w, row.List); return err }); err != nil {
			return err
		}
	}
	return nil
}

// weighSwaps plays a list against itself with each swap undone, under the search's own agent.
func (o *optimization) weighSwaps(swaps []Swap, list *decks.Deck, budget int) error {
	finalists := []*finalist{o.finalist(noRow, "List 1", list, nil)}
	var measured []*Swap
	for i, swap := range o.space.Differences(o.base.Deck, list) {
		if swap.Undone != nil {
			finalists, measured = append(finalists, o.finalist(noRow, "List 1 without "+swaps[i].String(), swap.Undone, nil)), append(measured, &swaps[i])
		}
	}
	games := budget / len(finalists) / len(o.weights)
	if len(measured) == 0 || games == 0 {
		return nil
	}
	if err := o.measure(finalists, games); err != nil {
		return err
	}
	var effects []stats.Difference
	for _, undone := range finalists[1:] {
		effect, _ := finalists[0].over(undone, o.weights)
		effects = append(effects, effect)
	}
	for i, effect := range changes(effects) {
		measured[i].Effect = effect
	}
	return nil
}
