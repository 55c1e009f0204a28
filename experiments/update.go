package experiments

import (
	"errors"
	"slices"

	"holotable/cards"
	"holotable/internal/record"
	"holotable/stats"
)

// UpdateResult is what an update adds to its Result, whose rows are the league after the change.
type UpdateResult struct {
	// From and To name the formats. Patches are the new ones.
	From    string   `json:"from"`
	To      string   `json:"to"`
	Patches []string `json:"patches,omitempty"`
	// Decks has every deck of the league before the change.
	Decks   []UpdatedDeck `json:"decks"`
	Variety Variety       `json:"variety"`
}

// DeckStatus is what a change does to a deck's legality.
type DeckStatus string

// The statuses.
const (
	StillLegal DeckStatus = "legal"
	Repaired   DeckStatus = "repaired"
	Dropped    DeckStatus = "dropped"
)

// UpdatedDeck is one deck before and after a change.
type UpdatedDeck struct {
	Name   string     `json:"name"`
	Status DeckStatus `json:"status"`
	// Problems say why it is no longer legal, and Unrepaired why it is dropped.
	Problems   []string `json:"problems,omitempty"`
	Unrepaired string   `json:"unrepaired,omitempty"`
	Before     Place    `json:"before"`
	// After and Shift are nil for a deck that is dropped.
	After *Place `json:"after,omitempty"`
	Shift *Shift `json:"shift,omitempty"`
}

// Place is a deck's place in one league.
type Place struct {
	WinRate float64        `json:"win_rate"`
	CI      stats.Interval `json:"ci95"`
	Rank
	// AgainstMix is its win rate against the Nash mix, which is at most a half.
	AgainstMix float64 `json:"against_mix"`
}

// Shift is how far a figure moves with a change, on the same luck.
type Shift struct {
	Delta float64        `json:"delta"`
	CI    stats.Interval `json:"ci95"`
	// Significant allows for the number of decks, in a shift of rating.
	Significant bool `json:"significant"`
}

// Variety is how varied the field is, before and after.
type Variety struct {
	Before Spread `json:"before"`
	After  Spread `json:"after"`
	// Shift is that of the effective number of decks.
	Shift Shift `json:"shift"`
}

// Spread is some measures of a league's variety.
type Spread struct {
	Decks int `json:"decks"`
	// Effective is as stats.EffectivePlayers has it.
	Effective float64 `json:"effective_decks"`
	// InMix counts the decks with a share of the Nash mix, and Cards the different cards of all decks.
	InMix int `json:"in_mix"`
	Cards int `json:"cards"`
}

// updateGroups is how many groups the jackknife has. A game's index gives its group.
const updateGroups = 20

// A season is a league on one side of a change.
type season struct {
	entrants []Contender
	ties     []tie
}

// A tie is the meeting of two entrants. One that the change leaves alone is in both seasons.
type tie struct {
	first, second int
	*score
	wins *[updateGroups][2]int
}

func conductUpdate(s *session, r *Result) error {
	u := s.plan.Update
	lib, err := s.plan.Cards.Library()
	if err != nil {
		return err
	}
	fates, err := s.plan.fates(lib)
	if err != nil {
		return err
	}
	err = s.repair(fates)
	before, after := s.seasons(lib, fates)
	if err == nil {
		err = s.playSeasons(before, after)
	}
	rowsBefore, errBefore := before.rows()
	rowsAfter, errAfter := after.rows()
	if r.Rows = rowsAfter; errBefore != nil || errAfter != nil {
		return errors.Join(err, errBefore, errAfter)
	}
	r.Update = &UpdateResult{From: u.From, To: u.Repair.Format, Patches: u.Patches}
	var stayers []int
	for i, f := range fates {
		d := UpdatedDeck{Name: rowsBefore[i].Name, Status: Dropped, Problems: f.problems, Unrepaired: f.reason, Before: placeIn(rowsBefore, i)}
		if row := len(stayers); f.deck != nil {
			d.Status, d.After, stayers = StillLegal, new(placeIn(rowsAfter, row)), append(stayers, i)
			if f.repairs != nil {
				swaps := (&optimization{lib: lib, space: f.space}).swaps(s.plan.Rows[i].Deck, f.deck)
				d.Status, r.Rows[row].Proposal = Repaired, &Proposal{List: f.deck.Text(lib), Swaps: swaps}
			}
		}
		r.Update.Decks = append(r.Update.Decks, d)
	}
	r.Update.Variety = Variety{Before: before.spread(lib, rowsBefore), After: after.spread(lib, rowsAfter)}
	if err = errors.Join(err, r.Update.judge(before, after, stayers)); err != nil {
		return err
	}
	return s.writeLists(r.Rows, "repair")
}

// repair finds the best repair of each illegal deck, against the other decks and their first drafts.
func (s *session) repair(fates []*fate) error {
	var hunts []*hunt
	var mended []*fate
	for i, f := range fates {
		if f.repairs == nil {
			continue
		}
		var field []Opponent
		for j, other := range fates {
			if row := s.plan.Rows[j]; j != i && other.deck != nil {
				field = append(field, Opponent{row.Name, 1, Player{Deck: other.deck, Agent: row.Agent}})
			}
		}
		base := s.plan.Rows[i]
		base.Rules = s.plan.Update.rules(base.Rules)
		hunts, mended = append(hunts, &hunt{optimization: s.optimization(base, field), shortlist: f.repairs}), append(mended, f)
	}
	decks, untouched := len(fates), len(fates)-len(hunts)
	s.progress.Expected = len(hunts)*s.plan.Update.RepairGames + s.plan.Games*(decks*(decks-1)-untouched*(untouched-1)/2)
	if err := s.abreast(hunts, s.plan.Update.RepairGames); err != nil {
		return err
	}
	for i, f := range mended {
		f.deck = hunts[i].best
	}
	return nil
}

// seasons enters both leagues. A pairing has the same seeds in both, which are those of a plain league.
func (s *session) seasons(lib *cards.Library, fates []*fate) (before, after season) {
	before.entrants = s.plan.Rows
	place := make([]int, len(fates))
	for i, c := range before.entrants {
		if place[i] = len(after.entrants); fates[i].deck != nil {
			c.Deck, c.Rules = fates[i].deck, s.plan.Update.rules(c.Rules)
			after.entrants = append(after.entrants, c)
		}
	}
	errata := slices.ContainsFunc(s.plan.Update.Patches, func(text string) bool {
		patch, err := lib.ParsePatch(text)
		return err != nil || patch.Field() != "points"
	})
	for i, a := range before.entrants {
		for j := i + 1; j < len(fates); j++ {
			b, stream := before.entrants[j], len(before.ties)
			name, old := a.Name+" v "+b.Name, tie{first: i, second: j}
			if fates[i].deck != nil && fates[j].deck != nil {
				x, y := after.entrants[place[i]], after.entrants[place[j]]
				now := tie{place[i], place[j], s.enter(name, place[i], place[j], s.plan.matchup(stream, x.Rules, x.Player, y.Player)), new([updateGroups][2]int)}
				if after.ties = append(after.ties, now); !errata && x.Deck == a.Deck && y.Deck == b.Deck {
					old.score, old.wins = now.score, now.wins
				}
			}
			if old.score == nil {
				old.score, old.wins = s.probe(name+", before", j, s.plan.matchup(stream, a.Rules, a.Player, b.Player)), new([updateGroups][2]int)
			}
			before.ties = append(before.ties, old)
		}
	}
	return before, after
}

// playSeasons advances both leagues together, so that an unfinished run compares like with like.
func (s *session) playSeasons(before, after season) error {
	ties := slices.Concat(after.ties, slices.DeleteFunc(slices.Clone(before.ties), func(t tie) bool { return t.Row != noRow }))
	s.progress.Expected = s.progress.Games + s.plan.Games*len(ties) + s.plan.Second.repeats(s.plan.Games)*len(after.ties)
	return s.play(func(yield func(request) bool) {
		for first, end := range steps(s.plan.Games) {
			for _, t := range ties {
				if !yield(request{t.score, first, end, t.count}) {
					return
				}
			}
		}
	})
}

func (t tie) count(first int, outcomes []record.Outcome) {
	for i, o := range outcomes {
		for seat := range 2 {
			if o.Ending != record.Aborted && o.Won(seat) {
				t.wins[(first+i)%updateGroups][seat]++
			}
		}
	}
}

func (l season) rows() (rows []Row, err error) {
	meetings := make([][]meeting, len(l.entrants))
	var scores []*score
	for _, t := range l.ties {
		meetings[t.first] = append(meetings[t.first], meeting{t.score, 0, l.entrants[t.second].Name})
		meetings[t.second] = append(meetings[t.second], meeting{t.score, 1, l.entrants[t.first].Name})
		placed := *t.score
		placed.Row, placed.Opponent, scores = t.first, t.second, append(scores, &placed)
	}
	for i, c := range l.entrants {
		rows = append(rows, c.row(meetings[i], nil))
	}
	return rows, rank(rows, scores)
}

func placeIn(rows []Row, i int) Place {
	row := rows[i]
	p := Place{WinRate: row.WinRate, CI: row.CI, Rank: *row.Rank, AgainstMix: row.NashWeight / 2}
	for j, other := range slices.Delete(slices.Clone(rows), i, i+1) {
		p.AgainstMix += other.NashWeight * row.Opponents[j].WinRate
	}
	return p
}

func (l season) spread(lib *cards.Library, rows []Row) Spread {
	s, used := Spread{Decks: len(rows)}, map[cards.Code]bool{}
	var ratings []stats.Estimate
	for i, row := range rows {
		if ratings = append(ratings, stats.Estimate{Value: row.Rating}); row.NashWeight > 0 {
			s.InMix++
		}
		for _, c := range l.entrants[i].Deck.Cards {
			used[lib.Original(c.Code)] = true
		}
	}
	s.Effective, s.Cards = stats.EffectivePlayers(ratings), len(used)
	return s
}

// ratings leaves out one group of games, or none.
func (l season) ratings(without int) ([]stats.Estimate, error) {
	wins := make([][]int, len(l.entrants))
	for i := range wins {
		wins[i] = make([]int, len(wins))
	}
	for _, t := range l.ties {
		for group, won := range t.wins {
			if group != without {
				wins[t.first][t.second] += won[0]
				wins[t.second][t.first] += won[1]
			}
		}
	}
	return stats.Ratings(wins)
}

// judge adds the shifts. The stayers are the places before of the entrants after.
func (u *UpdateResult) judge(before, after season, stayers []int) error {
	shifts, err := stats.Jackknife(updateGroups, func(without int) (figures []float64, err error) {
		was, errBefore := before.ratings(without)
		now, errAfter := after.ratings(without)
		if err := errors.Join(errBefore, errAfter); err != nil {
			return nil, err
		}
		for row, i := range stayers {
			figures = append(figures, now[row].Value-was[i].Value)
		}
		return append(figures, stats.EffectivePlayers(now)-stats.EffectivePlayers(was)), nil
	})
	if err != nil {
		return err
	}
	for row, verdict := range stats.Judge(shifts[:len(stayers)]) {
		u.Decks[stayers[row]].Shift = &Shift{shifts[row].Delta, shifts[row].CI, verdict.Significant()}
	}
	variety := shifts[len(stayers)]
	u.Variety.Shift = Shift{variety.Delta, variety.CI, !variety.CI.Contains(0)}
	return nil
}
