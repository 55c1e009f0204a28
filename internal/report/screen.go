package report

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/experiments"
	"holotable/internal/chart"
	"holotable/internal/ir"
	"holotable/internal/prose"
	"holotable/stats"
)

func screenTitle(b *builder) string {
	return fmt.Sprintf("%s, screened in %s", b.Result.Screen.Name, prose.Count(len(b.plan.Rows), "host deck"))
}

func screenAnswer(b *builder) string { return ScreenAnswer(b.Result) }

// ScreenAnswer is the finding of a screen, in a few sentences.
func ScreenAnswer(r *experiments.Result) string {
	const mostNamed = 5
	ranking := r.Ranking()
	if len(ranking) == 0 {
		return "There is no answer yet: the screen has not come to its fresh games."
	}
	placed := map[stats.Placing][]string{}
	for _, row := range ranking {
		placed[row.Card.Placing] = append(placed[row.Card.Placing], row.Name)
	}
	slices.Reverse(placed[stats.Weak])
	var answer string
	for _, end := range []stats.Placing{stats.Strong, stats.Weak} {
		names := placed[end]
		if len(names) > mostNamed {
			names = append(names[:mostNamed-1:mostNamed-1], fmt.Sprintf("%d more", len(names)-mostNamed+1))
		}
		switch {
		case len(names) == 0:
			answer += fmt.Sprintf("No card is shown to be %s for its type and cost. ", end)
		case strings.Contains(strings.Join(names, ""), ","):
			answer += fmt.Sprintf("Shown to be %s: %s. ", end, strings.Join(names, "; "))
		default:
			answer += fmt.Sprintf("Shown to be %s: %s. ", end, prose.List(names))
		}
	}
	return answer + fmt.Sprintf("Of %s tried, that leaves %d in line and %d open.", prose.Count(len(ranking), "card"), len(placed[stats.InLine]), len(placed[stats.Open]))
}

// MisplaysInWords warns of the deck cards that do worse than blanks, or is empty.
func MisplaysInWords(ranking []experiments.Row) string {
	harmful := 0
	for _, row := range ranking {
		if row.Card.Use != nil && row.Significant && row.Delta < 0 {
			harmful++
		}
	}
	if harmful == 0 {
		return ""
	}
	return fmt.Sprintf("The agent does worse with %s than with a blank. It need never play such a card, so it misjudges it, "+
		"which lowers that card's edge and raises those of its peers.", prose.Count(harmful, "deck card"))
}

// PeerPlace says where a card stands among its peers: "2 of 7 upgrades of cost 3".
func PeerPlace(c *experiments.Screened) string {
	if len(c.Peers) == 0 {
		return "it has none"
	}
	return fmt.Sprintf("%d of %d %s", c.PeerRank, len(c.Peers)+1, c.PeerGroup)
}

// MarginsInWords says what makes an outlier.
func MarginsInWords(ranking []experiments.Row) string {
	var margins []string
	for _, class := range cardClasses {
		if rows := class.of(ranking); len(rows) > 0 {
			margins = append(margins, fmt.Sprintf("%.3g points for %s", 100*rows[0].Card.Margin, class.name))
		}
	}
	return "A card is strong or weak if its edge is shown to be beyond the margin, allowing for the number of cards: " + strings.Join(margins, ", and ") + "."
}

// A cardClass is the types that share a margin.
type cardClass struct {
	name  string
	types []ir.CardType
}

var cardClasses = []cardClass{
	{"deck cards and battlefields", []ir.CardType{ir.Upgrade, ir.Downgrade, ir.Support, ir.Event, ir.Battlefield}},
	{"characters and plots", []ir.CardType{ir.Character, ir.Plot}},
}

func (c cardClass) of(rows []experiments.Row) []experiments.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row experiments.Row) bool {
		return !slices.ContainsFunc(c.types, func(t ir.CardType) bool { return t.String() == row.Card.Type })
	})
}

// A screenPage is the sections of a screen's report in the making.
type screenPage struct {
	*builder
	library *cards.Library
	ranking []experiments.Row
}

func screenSections(b *builder) (sections []Section) {
	p := screenPage{b, b.glossary.patched(b.plan.Rows[0].Rules, 0), b.Result.Ranking()}
	if text := MisplaysInWords(p.ranking); text != "" {
		b.warnf("%s", text)
	}
	if len(p.ranking) > 0 {
		sections = []Section{{"Outliers", p.outliers()}, {"Ranking", p.byType()}}
	}
	if gaps := slices.Concat(p.hardlyPlayed(), p.unplaced()); gaps != nil {
		sections = append(sections, Section{"Untested", gaps})
	}
	if len(p.ranking) > 0 {
		sections = append(sections, Section{"Hosts", p.hosts()})
	}
	if check := b.recheck(); check != nil {
		check[0].Folded = true
		sections = append(sections, Section{"Recheck", check})
	}
	return sections
}

func (p screenPage) card(code cards.Code, name string) Cell {
	cell := words(name)
	if facts, known := p.library.Facts(code); known {
		cell.Card = p.glossary.number(facts)
	}
	return cell
}

func (p screenPage) outliers() []Block {
	ends := slices.DeleteFunc(slices.Clone(p.ranking), func(row experiments.Row) bool {
		return row.Card.Placing != stats.Strong && row.Card.Placing != stats.Weak
	})
	block := Block{
		Text: "A card's edge is the win rate that it adds, less what the middling cards of its type and cost add. " + MarginsInWords(p.ranking),
		Note: "Cards are ranked by their edges as multiples of their margins. The intervals measure the luck of the games, in these hosts, against this field and under this agent. " +
			"A card built for a deck that is not among the hosts will look weaker than it is.",
	}
	if len(ends) == 0 {
		return []Block{block}
	}
	block.Table = newTable("Card", "Edge", "Verdict", "Adds in its hosts", "Among its peers")
	for _, row := range ends {
		c, verdict := row.Card, words(string(row.Card.Placing))
		if c.Use != nil && c.Use.Hardly() {
			verdict.Detail = "hardly played"
		}
		low, high := 1.0, -1.0
		for _, trial := range c.Hosts {
			low, high = min(low, trial.Delta), max(high, trial.Delta)
		}
		spread := Cell{Text: prose.PointRange(stats.Interval{Low: low, High: high}), Detail: "in " + prose.Count(len(c.Hosts), "host"), Value: &row.Delta}
		if len(c.Hosts) == 1 {
			spread.Text = prose.Points(low)
		}
		block.Table.add(p.card(row.Code, row.Name), change(c.Edge, c.EdgeCI), verdict, spread, words(PeerPlace(c)))
	}
	return []Block{block}
}

var placingColors = map[stats.Placing]color.NRGBA{stats.Strong: chart.Blue, stats.Weak: chart.Orange, stats.InLine: chart.Gray, stats.Open: chart.Gray}

func (p screenPage) byType() []Block {
	blocks := []Block{{
		Text: "Blue is strong, orange is weak, and gray is in line or still open. Cards near the margin got the most games.",
		Note: "In the tables, Adds is over blanks for a deck card, and over the unchanged hosts for any other. " +
			"Played is the share of games in which it was played, of those in which it was drawn. Every figure is from fresh games, which took no part in sharing out the games.",
	}}
	for _, kind := range slices.Concat(cardClasses[1].types, cardClasses[0].types) {
		rows := cardClass{types: []ir.CardType{kind}}.of(p.ranking)
		if len(rows) == 0 {
			continue
		}
		f, t := chart.Forest{Axis: "Edge over its peers (points of win rate)"}, newTable("Card", "Edge", "Verdict", "Cost", "Adds", "Games", "Among its peers")
		if kind.InDeck() {
			t.Columns = slices.Insert(t.Columns, 5, "Played")
		}
		for _, row := range rows {
			c := row.Card
			line := chart.Estimate{Name: row.Name, Value: 100 * c.Edge, CI: percent(c.EdgeCI), Text: prose.Points(c.Edge), Color: placingColors[c.Placing]}
			cells := []Cell{p.card(row.Code, row.Name), change(c.Edge, c.EdgeCI), words(string(c.Placing)), number(c.Cost), change(row.Delta, row.DeltaCI), number(row.Games), words(PeerPlace(c))}
			if kind.InDeck() {
				cells = slices.Insert(cells, 5, share(c.Use.Played, c.Use.Drawn))
			}
			f.Rows = append(f.Rows, line)
			t.add(cells...)
		}
		plural := kind.String() + "s"
		blocks = append(blocks, Block{
			Heading: strings.ToUpper(plural[:1]) + plural[1:], Table: t, Folded: true,
			Figures: []Figure{forest(plural, "Each "+kind.String()+" against its peers", f)},
		})
	}
	return blocks
}

func (p screenPage) hardlyPlayed() []Block {
	t := newTable("Card", "Could be played", "Played", "Games drawn")
	for _, row := range p.ranking {
		if use := row.Card.Use; use != nil && use.Hardly() {
			t.add(p.card(row.Code, row.Name), share(use.Playable, use.Drawn), share(use.Played, use.Drawn), number(use.Drawn))
		}
	}
	if t.Rows == nil {
		return nil
	}
	return []Block{{
		Heading: "Hardly played", Table: t,
		Text: "These were played in under 5% of the games in which they were drawn, so they measure about the same as a blank. " +
			"If one could seldom be played, its cost or its hosts are the cause. If it often could, the agent saw no use for it, and a person might.",
	}}
}

func (p screenPage) unplaced() []Block {
	t := newTable("Card", "Why")
	for _, card := range p.Result.Screen.Unplaced {
		t.add(p.card(card.Code, card.Name), words(card.Reason))
	}
	if t.Rows == nil {
		return nil
	}
	return []Block{{Heading: "No host could take these", Table: t}}
}

func (p screenPage) hosts() []Block {
	hosts, trials := newTable("Host", "Win rate", "Weakest cards", "They add"), newTable("Card", "Adds", "Host", "Out", "In", "First matchup")
	for _, row := range p.Result.Rows[:len(p.plan.Rows)] {
		adds := noValue
		if row.Host.Adds != nil {
			adds = change(row.Host.Adds.Delta, row.Host.Adds.DeltaCI)
		}
		hosts.add(words(row.Name), rate(row.WinRate, row.CI), words(cmp.Or(strings.Join(row.Host.Weakest, " + "), noValue.Text)), adds)
	}
	hosts.sortBy(1)
	for _, row := range p.ranking {
		for _, t := range row.Card.Hosts {
			trials.add(p.card(row.Code, row.Name), change(t.Delta, t.DeltaCI), words(t.Host), words(strings.Join(t.Out, " + ")), words(strings.Join(t.In, " + ")),
				Cell{Text: fmt.Sprint(t.Matchup), Value: new(float64(t.Matchup))})
		}
	}
	return []Block{
		{
			Text: fmt.Sprintf("Each host played %s, in the format %s. Deck cards took the place of its two weakest cards, so one improves a host if it adds more than they do.",
				p.fieldName(), p.Result.Screen.Format),
			Table: hosts, Note: "A host that nearly always wins or loses shows little of any card.",
		},
		{Heading: "Each card in each host", Table: trials, Folded: true, Note: "To read one of these games, run selfplay replay DIR 0 --matchup N."},
	}
}
