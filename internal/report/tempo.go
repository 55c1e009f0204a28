package report

import (
	"fmt"
	"math"

	"holotable/internal/chart"
	"holotable/internal/prose"
	"holotable/internal/record"
	"holotable/stats"
)

var resultNames = [...]string{won: "Games it won", lost: "Games it lost"}

func (b *builder) tempo() (blocks []Block) {
	for i, p := range b.profiles {
		deck := i + 1
		figure := func(name, title string, c chart.Chart) Figure {
			return Figure{Name: fmt.Sprintf("deck-%d-%s", deck, name), Title: title, Chart: c}
		}
		course := Block{
			Deck: deck, Heading: p.name, Text: p.lengthInWords(),
			Note: "A round's figure is the mean over the games that reached it, so late rounds speak only for long games. " +
				"Resources include the upkeep, which a game that ends in the round never reaches.",
		}
		if len(p.progress) > 1 {
			course.Note += " Games against all opponents count alike here, whatever their weights."
		}
		if course.Note += p.chances.note(); p.chances.lack == "" {
			course.Figures = append(course.Figures, figure("chance", "Chance of winning", p.chances.curves()))
		}
		for m, measure := range measures {
			if curves := p.curves(m); len(curves.Series[won].Points)+len(curves.Series[lost].Points) > 0 {
				course.Figures = append(course.Figures, figure(measure.name, measure.title, curves))
			}
		}
		course.Figures = append(course.Figures,
			figure("length", "Length of games", p.columns("Last round", []string{resultNames[won], resultNames[lost]}, &p.lengths[won], &p.lengths[lost])),
			figure("first-defeat", "When it first loses a character", p.columns("Round", []string{""}, &p.firstLoss)))
		blocks = append(blocks, course, Block{Deck: deck, Heading: "How its games end", Table: p.endingsTable()}, p.turningPoints(deck))
	}
	return blocks
}

func (p *profile) lengthInWords() string {
	var all histogram
	rounds := 0
	for round := range all {
		all[round] = p.lengths[won][round] + p.lengths[lost][round]
		rounds += round * all[round]
	}
	text := fmt.Sprintf("Its games last %.1f rounds on average.", float64(rounds)/float64(p.games.Games))
	if round := p.firstLoss.median(); round > 0 {
		text += fmt.Sprintf(" It loses a character in %s of them, usually in round %d.",
			prose.Percent(1-float64(p.firstLoss[0])/float64(p.games.Games)), round)
	}
	if p.wasFarBehind.Games > 0 && p.games.Wins > 0 {
		text += fmt.Sprintf(" Comebacks make up %s of its %s.", prose.Number(p.wasFarBehind.Wins), prose.Count(p.games.Wins, "win"))
	}
	return text
}

func (p *profile) curves(measure int) chart.Curves {
	curves := chart.Curves{X: "Round", Y: measures[measure].axis, FromZero: true}
	for result, rounds := range p.rounds {
		series := chart.Series{Name: resultNames[result]}
		// A mean of a few games would be noise, with an interval that can't be trusted.
		for round := 1; round < len(rounds) && rounds[round].games >= max(10, rounds[1].games/100); round++ {
			mean := rounds[round].mean(measure)
			series.Points = append(series.Points, chart.Point{X: float64(round), Y: mean.Value, CI: mean.CI})
		}
		curves.Series = append(curves.Series, series)
	}
	return curves
}

func (p *profile) columns(axis string, names []string, histograms ...*histogram) chart.Columns {
	columns := chart.Columns{X: axis, Y: "Share of all its games (%)"}
	for i, h := range histograms {
		series := chart.Series{Name: names[i]}
		for round := 1; round <= h.quantile(0.999); round++ {
			t := stats.Tally{Wins: h[round], Games: p.games.Games}
			series.Points = append(series.Points, chart.Point{X: float64(round), Y: 100 * t.Rate(), CI: percent(stats.Wilson(t.Wins, t.Games))})
		}
		columns.Series = append(columns.Series, series)
	}
	return columns
}

func (p *profile) endingsTable() *Table {
	t := newTable("Ending", "Wins", "Losses", "Share of games")
	for ending, name := range [...]string{record.Defeat: "Last character defeated", record.DeckOut: "Out of cards", record.ByCard: "A card's ability"} {
		if wins, losses := p.endings[won][ending], p.endings[lost][ending]; wins+losses > 0 {
			t.add(words(name), number(wins), number(losses), share(wins+losses, p.games.Games))
		}
	}
	return t
}

func (p *profile) turningPoints(deck int) Block {
	t := newTable("When it…", "Win rate", "Games")
	f := chart.Forest{Axis: winRateAxis, Reference: 100 * p.games.Rate()}
	for i, point := range []struct {
		name  string
		tally stats.Tally
	}{
		{"won the roll-off", p.wonRollOff}, {"lost the roll-off", p.lostRollOff},
		{"claimed in round 1", p.claimedFirst}, {"let an opponent claim in round 1", p.otherClaimedFirst},
		{"claimed more often", p.claimedMore}, {"claimed less often", p.claimedLess},
		{"defeated a character first", p.struckFirst}, {"lost a character first", p.struckLast},
		{"was ever far ahead", p.wasFarAhead}, {"was ever far behind", p.wasFarBehind},
	} {
		if tally := point.tally; tally.Games > 0 {
			t.add(words(point.name), tallied(tally), number(tally.Games))
			f.Rows = append(f.Rows, chart.Estimate{
				Name: point.name, Value: 100 * tally.Rate(), CI: percent(stats.Wilson(tally.Wins, tally.Games)),
				Text: prose.Percent(tally.Rate()), Color: chart.Palette[i%2],
			})
		}
	}
	block := Block{
		Deck: deck, Heading: "Turning points", Table: t, Folded: true,
		Figures: []Figure{forest(fmt.Sprintf("deck-%d-turning-points", deck), "Its win rate when it…", f)},
		Note: "The dashed line is its win rate in all games. Only the roll-off is chance: the rest are correlations, since a side that is winning " +
			"does these things more. To measure claiming, compare a variant with the plan never_claim. First means in an earlier round. " +
			"Far behind is having lost 25 points more of its starting health than the opponents, as a round ends; a win from there is a comeback.",
	}
	switch gap := gapInWords(p.wonRollOff, p.lostRollOff); {
	case p.wonRollOff.Games == 0 || p.lostRollOff.Games == 0:
	case len(p.progress) == 1:
		block.Text = fmt.Sprintf("Winning the roll-off is worth %s.", gap)
	default:
		block.Text = fmt.Sprintf("Winning the roll-off goes with %s. Part of that may be which opponents it outrolls.", gap)
	}
	return block
}

// gapInWords is the difference of two independent rates, with Newcombe's interval.
func gapInWords(a, b stats.Tally) string {
	x, y, gap := stats.Wilson(a.Wins, a.Games), stats.Wilson(b.Wins, b.Games), a.Rate()-b.Rate()
	ci := stats.Interval{Low: gap - math.Hypot(a.Rate()-x.Low, y.High-b.Rate()), High: gap + math.Hypot(x.High-a.Rate(), b.Rate()-y.Low)}
	return fmt.Sprintf("%s points of win rate (%s)", prose.Points(gap), prose.PointRange(ci))
}
