package search

import (
	"slices"

	"holotable/decks"
	"holotable/stats"
)

// Trial plays each candidate on the games with indices from first up to, but
// not including, end, and returns a score for each. No index is asked for twice.
type Trial[Candidate, Score any] func(candidates []Candidate, first, end int) ([]Score, error)

// Finalists is the most lists or options that a search proposes.
const Finalists = 5

// LeastBudget is the fewest games that Optimize can work with.
const LeastBudget = 1000

// An optimizer is a search for a better deck.
type optimizer struct {
	*Space
	trial Trial[*decks.Deck, float64]
	next  int // the first index not yet used
	best  *decks.Deck
}

// Optimize searches for decks that score more than the start, within a budget
// of games. It returns the best few others, the best first. They are lucky by
// selection, so measure them again.
func (s *Space) Optimize(start *decks.Deck, budget int, trial Trial[*decks.Deck, float64]) ([]*decks.Deck, error) {
	o := &optimizer{Space: s, trial: trial, best: start}
	last := budget / 6
	if err := o.climb(budget - last); err != nil {
		return nil, err
	}
	g := gather(start)
	g.add(o.best)
	n := min(max(last/2000, Finalists+1), 24)
	g.add(o.neighbours(o.best, n/2, 1, 0.5)...)
	g.add(o.neighbours(o.best, n-n/2, 3, 0.5)...)
	g.add(o.otherTeams(o.best, n/4)...)
	if len(g.decks) == 0 {
		return nil, nil
	}
	return o.race(g.decks, Finalists, last)
}

// climb improves the best deck so far, a generation at a time.
func (o *optimizer) climb(budget int) error {
	generations := min(max(budget/12_000, 2), 14)
	for g := range generations {
		// Early generations stride, and late ones step.
		if err := o.generation(budget/generations, 10-6*g/(generations-1)); err != nil {
			return err
		}
	}
	return nil
}

// A draft is a whole deck, and the limits within which a search may change it.
type draft struct {
	deck   *decks.Deck
	limits Limits
}

// Shortlist is some decks with different teams or cards, of which the best is still to be found.
type Shortlist struct {
	space  *Space
	drafts []draft
	first  int // the first index not yet used
}

// First is the deck that the list has the most hope of.
func (l *Shortlist) First() *decks.Deck { return l.drafts[0].deck }

// Best races the decks with a third of the budget, and improves the winner with
// the rest. The budget must be LeastBudget or more.
func (l *Shortlist) Best(budget int, trial Trial[*decks.Deck, float64]) (*decks.Deck, error) {
	winner, next := l.drafts[0], l.first
	if len(l.drafts) > 1 {
		race := stats.Race{Candidates: len(l.drafts), Keep: 1, Budget: budget / 3, First: next}
		standings, err := race.Run(func(left []int, first, end int) ([]float64, error) {
			var racing []*decks.Deck
			for _, d := range pick(l.drafts, left) {
				racing = append(racing, d.deck)
			}
			next = end
			return trial(racing, first, end)
		})
		if err != nil {
			return nil, err
		}
		winner, budget = l.drafts[standings[0].Candidate], budget-race.Budget
	}
	o := &optimizer{Space: l.space.within(winner.limits), trial: trial, next: next, best: winner.deck}
	if len(o.neighbours(o.best, 1, 1, 1)) == 0 {
		return o.best, nil
	}
	err := o.climb(budget)
	return o.best, err
}

// generation learns what cards are worth around the best deck so far, and then
// races that deck against the most promising others.
func (o *optimizer) generation(budget, stride int) error {
	if teams := o.otherTeams(o.best, min(max(budget/1000, 2), 100)); len(teams) > 0 {
		if err := o.challenge(teams, budget/3); err != nil {
			return err
		}
		budget -= budget / 3
	}
	racing := budget / 4
	if err := o.survey(budget-racing, stride); err != nil {
		return err
	}
	g := gather(o.best)
	for _, swaps := range []int{decks.MaxCards, stride, stride / 2} {
		g.add(o.deck(o.improve(o.best.Cards, o.model.sample(0), swaps), o.best))
	}
	g.add(o.neighbours(o.best, min(racing/2000, 12), stride, 0.5)...)
	err := o.challenge(g.decks, racing)
	o.model.fade()
	return err
}

// survey plays many neighbours of the best deck for a few games each. Each
// heat has its own games, so that no one run of luck decides.
func (o *optimizer) survey(budget, stride int) error {
	const heatSize, leastGames, mostHeats = 24, 40, 16
	heats := min(max(budget/(heatSize*leastGames), 1), mostHeats)
	for range heats {
		heat := append([]*decks.Deck{o.best}, o.neighbours(o.best, heatSize-1, stride, 1)...)
		games := budget / heats / len(heat)
		if _, err := o.play(heat, o.next, o.next+games); err != nil {
			return err
		}
	}
	return nil
}

func (o *optimizer) play(candidates []*decks.Deck, first, end int) ([]float64, error) {
	scores, err := o.trial(candidates, first, end)
	if err == nil {
		o.next = end
		o.model.observe(candidates, scores, end-first)
		o.model.fit()
	}
	return scores, err
}

// challenge races the best deck against others, and keeps the winner.
func (o *optimizer) challenge(others []*decks.Deck, budget int) error {
	if len(others) == 0 {
		return nil
	}
	winners, err := o.race(slices.Insert(others, 0, o.best), 1, budget)
	if err == nil {
		o.best = winners[0]
	}
	return err
}

func (o *optimizer) race(candidates []*decks.Deck, keep, budget int) ([]*decks.Deck, error) {
	race := stats.Race{Candidates: len(candidates), Keep: keep, Budget: budget, First: o.next}
	standings, err := race.Run(func(left []int, first, end int) ([]float64, error) { return o.play(pick(candidates, left), first, end) })
	var winners []*decks.Deck
	for _, standing := range standings {
		winners = append(winners, candidates[standing.Candidate])
	}
	return winners, err
}

func pick[T any](all []T, places []int) (picked []T) {
	for _, i := range places {
		picked = append(picked, all[i])
	}
	return picked
}
