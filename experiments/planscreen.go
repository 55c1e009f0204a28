package experiments

import (
	"errors"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/names"
	"holotable/internal/search"
)

var screenKeys = []string{"set", "hosts", "field", "hosts_per_card", "margin", "team_margin", "time"}

const (
	usualHostsPerCard = 6
	usualOpponents    = 8 // of the hosts, when there is no field
	usualMargin       = 0.03
	usualTeamMargin   = 0.08
	usualGamesPerCard = 12_000
	mostUsualScreen   = 5_000_000
	// leastPerMatchup leaves each matchup at least one game in each round of a screen.
	leastPerMatchup = 30
)

// A setSearch is what a screen tries. The plan's rows are its hosts.
type setSearch struct {
	Set  string `json:"set"`
	Name string `json:"name"`
	// Format is a name. For a user's format, FormatText is the file.
	Format     string       `json:"format"`
	FormatText string       `json:"format_text,omitempty"`
	Cards      []fittedCard `json:"cards"`
	Unplaced   []Unplaced   `json:"unplaced,omitempty"`
}

// A fittedCard is a card with the hosts that will try it.
type fittedCard struct {
	Code cards.Code `json:"code"`
	// Cost is in resources, or in points for one die.
	Cost   int          `json:"cost"`
	Margin float64      `json:"margin"`
	Fits   []search.Fit `json:"fits"`
}

func planScreen(p *planner) {
	if !p.needOneFormat("to tell where a card is legal") {
		return
	}
	set, found := p.readSet()
	hosts := p.readHosts()
	perCard := p.get("hosts_per_card").count(1, maxRows, usualHostsPerCard)
	margin, teamMargin := p.get("margin").positive(0.5, usualMargin), p.get("team_margin").positive(0.5, usualTeamMargin)
	if !found || p.failed() {
		return
	}
	fitter, err := search.NewHosts(p.library(p.rules, 1), p.format, hosts)
	if !p.get("hosts").check(err) {
		return
	}
	s := &setSearch{Set: set.Code, Name: set.Name, Format: p.format.Name, FormatText: p.format.Text()}
	p.Search = &Search{Screen: s}
	members := slices.DeleteFunc(p.library(p.rules, 1).All(), func(f *cards.Facts) bool { return f.Set != set.Code })
	if len(members) > maxRows {
		p.get("set").fault("%s has %d cards, and the limit is %d", set.Name, len(members), maxRows)
		return
	}
	var unscripted []string
	for _, f := range members {
		card := fittedCard{Code: f.Code, Cost: f.Cost, Margin: margin}
		if isOnTeam(f) {
			card.Cost, card.Margin = fitter.Points(decks.Card{Code: f.Code, Grade: 1}), teamMargin
		}
		err := errors.New("it has no exact script; with allow_missing it plays with its die and no abilities")
		playable := p.playable(f)
		if playable || p.Cards.AllowMissing {
			card.Fits, err = fitter.Fits(f.Code, perCard)
		}
		if err != nil {
			s.Unplaced = append(s.Unplaced, Unplaced{f.Code, f.Name(), err.Error()})
		} else if s.Cards = append(s.Cards, card); !playable {
			unscripted = append(unscripted, f.Title)
		}
	}
	if len(unscripted) > 0 {
		p.warn("These cards have no script, and play with their dice and no abilities: %s.", strings.Join(unscripted, ", "))
	}
	if len(s.Cards) == 0 {
		p.refuseSet(s)
		return
	}
	p.addHosts(s, hosts)
	p.readScreenBudget(s)
}

func (p *planner) readSet() (cards.Set, bool) {
	v := p.required("set")
	var known []string
	for _, set := range p.lib.Sets() {
		if name := names.Fold(v.text()); name == names.Fold(set.Code) || name == names.Fold(set.Name) {
			return set, true
		}
		known = append(known, set.Code)
	}
	v.fault("no set %q%s", v.text(), hintOrList(v.text(), "sets", known))
	return cards.Set{}, false
}

// readHosts reads the field too, which is otherwise some of the hosts, from all along their list.
func (p *planner) readHosts() (hosts []*decks.Deck) {
	listed := p.required("hosts")
	for _, entry := range listed.list() {
		if hosts = append(hosts, p.decks(entry, 1)...); len(hosts) > maxRows {
			listed.fault("a screen can have at most %d hosts", maxRows)
			return nil
		}
	}
	if p.get("field").given() {
		p.readAnyField()
		return hosts
	}
	p.seat(2)
	taken, opponents := map[string]bool{}, min(len(hosts), usualOpponents)
	for i := range opponents {
		deck := hosts[i*len(hosts)/opponents]
		p.Field = append(p.Field, Opponent{claimName(taken, deck.Name), 1, Player{Deck: deck, Agent: p.agents[1]}})
	}
	return hosts
}

func (p *planner) refuseSet(s *setSearch) {
	if len(s.Unplaced) == 0 {
		p.get("set").fault("%s has no cards", s.Name)
		return
	}
	first, mend := s.Unplaced[0], ""
	switch {
	case !strings.Contains(first.Reason, " is in no set of "):
	case s.FormatText != "":
		mend = "; add " + s.Set + " to the sets of the format file"
	default:
		mend = `; give a format file with the lines "extends: ` + s.Format + `" and "sets: [` + s.Set + `]"`
	}
	p.get("set").fault("no host can take any card of %s. The first is %s: %s%s", s.Name, first.Name, first.Reason, mend)
}

// addHosts makes a row of each host that some card needs, and numbers the fits by those rows.
func (p *planner) addHosts(s *setSearch, hosts []*decks.Deck) {
	users := make([][]*search.Fit, len(hosts))
	for _, card := range s.Cards {
		for i, fit := range card.Fits {
			users[fit.Host] = append(users[fit.Host], &card.Fits[i])
		}
	}
	for host, fits := range users {
		for _, fit := range fits {
			fit.Host = len(p.Rows)
		}
		if len(fits) > 0 {
			p.addRow(p.get("hosts"), Contender{Name: hosts[host].Name, Player: Player{Deck: hosts[host], Agent: p.agents[0]}, Rules: p.rules})
		}
	}
	p.tryTable()
}

func (p *planner) readScreenBudget(s *setSearch) {
	tried, surveyed := 2*len(p.Rows), 0
	for _, card := range s.Cards {
		tried += len(card.Fits)
	}
	for _, host := range s.surveyed() {
		surveyed += 1 + len(p.Rows[host].Deck.Drawn(p.lib))
	}
	if n := (2*tried + surveyed) * len(p.Field); n > maxMatchups {
		p.get("hosts").fault("these cards, hosts and opponents make %d matchups, and the limit is %d; lower hosts_per_card, or give a smaller field", n, maxMatchups)
		return
	}
	least := leastPerMatchup * max(tried, surveyed) * len(p.Field)
	p.readBudget(least, func() (trial []*Matchup) {
		for i, host := range p.Rows {
			trial = append(trial, p.matchup(i, host.Rules, host.Player, p.Field[i%len(p.Field)].Player))
		}
		return trial
	})
	if !p.get("games").given() && !p.get("time").given() {
		p.Games = max(least, min(usualGamesPerCard*len(s.Cards), mostUsualScreen))
	}
}

// surveyed lists the hosts that try a deck card, and so must give up their weakest.
func (s *setSearch) surveyed() (hosts []int) {
	for _, card := range s.Cards {
		for _, fit := range card.Fits {
			if fit.Deck == nil {
				hosts = append(hosts, fit.Host)
			}
		}
	}
	slices.Sort(hosts)
	return slices.Compact(hosts)
}
