package experiments

import (
	"slices"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/search"
)

var updateKeys = []string{"decks", "new_format", "new_patch", "sets", "swaps", "repair_games"}

const (
	usualRepairGames = 10_000
	// leastUpdateGames gives each group of the jackknife a few games.
	leastUpdateGames = 5 * updateGroups
)

// A formatChange is what an update lays over its league.
type formatChange struct {
	// From names the old format.
	From string `json:"from"`
	// Repair has the new format, the pool, and the swaps that a repair may make beyond those it must.
	Repair      deckSearch `json:"repair"`
	RepairGames int        `json:"repair_games"`
	// Patches come after the league's own.
	Patches []string `json:"patches,omitempty"`
}

func planUpdate(p *planner) {
	planLeague(p)
	p.Games = p.get("games").count(leastUpdateGames, maxGames, usualGames)
	key, format := "format", p.format
	if listed := p.get("new_format"); listed.given() {
		if key, format = listed.key, p.readFormat(listed); format != nil && !format.IsOne() {
			listed.fault("%s must be one format, for repairs to be legal in, and not %s", listed.name(), format.Name)
		}
	} else if len(p.get("new_patch").list()) == 0 {
		p.get("kind").fault("an update needs a change: give new_format, new_patch or both")
		return
	} else {
		p.needOneFormat("for repairs to be legal in")
	}
	var changed Rules
	for _, item := range p.get("new_patch").list() {
		if isForOneSeat(item.text()) {
			item.fault("a league has no fixed seats, so a patch cannot name one")
		} else if patch, err := p.lib.ParsePatch(item.text()); item.check(err) {
			changed.Patches = append(changed.Patches, patch.String())
		}
	}
	if p.failed() {
		return
	}
	u := &formatChange{From: p.format.Name, Patches: changed.Patches, Repair: deckSearch{Format: format.Name, FormatText: format.Text()}}
	u.RepairGames = p.get("repair_games").count(2*search.LeastBudget, maxGames, usualRepairGames)
	u.Repair.Swaps = p.get("swaps").count(0, decks.MaxCards, 0)
	if p.Update = u; p.failed() {
		return
	}
	u.Repair.Pool = p.formatPool(decks.NewReader(p.library(u.rules(p.rules), 1), format))
	fates, err := p.fates(p.lib)
	if left := slices.DeleteFunc(fates, func(f *fate) bool { return f.deck == nil }); p.check(err) && len(left) < 2 {
		p.get(key).fault("in %s, only %d of the %d decks are legal or can be repaired, and a league needs two", format.Name, len(left), len(p.Rows))
	}
}

// rules are the league's after the change.
func (u *formatChange) rules(before Rules) Rules {
	before.Patches = slices.Concat(before.Patches, u.Patches)
	return before
}

// A fate is what a change does to one deck.
type fate struct {
	problems []string
	// deck is what plays afterwards, or nil if nothing can, for the reason given.
	deck   *decks.Deck
	reason string
	// repairs is nil unless the deck is illegal and can be repaired.
	repairs *search.Shortlist
	space   *search.Space
}

// fates judges each row's deck after the change. One to be repaired has its first draft.
func (p *Plan) fates(lib *cards.Library) ([]*fate, error) {
	lib, err := p.Update.rules(p.Rows[0].Rules).library(lib, 1)
	if err != nil {
		return nil, err
	}
	format, err := p.Update.Repair.format(lib)
	if err != nil {
		return nil, err
	}
	var all []*fate
	for _, row := range p.Rows {
		verdict, err := row.Deck.Check(lib, format)
		if err != nil {
			return nil, err
		}
		f := &fate{problems: verdict.Problems, deck: row.Deck}
		if all = append(all, f); verdict.Legal() {
			continue
		}
		limits := p.Update.Repair.Limits
		limits.Listed = row.Deck
		if f.space, err = search.NewSpace(lib, format, limits, p.Seed); err != nil {
			return nil, err
		}
		if f.repairs, err = f.space.Repairs(); err != nil {
			f.deck, f.reason = nil, err.Error()
		} else {
			f.deck = f.repairs.First()
		}
	}
	return all, nil
}
