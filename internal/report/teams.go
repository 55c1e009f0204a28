package report

import (
	"fmt"
	"slices"

	"holotable/experiments"
	"holotable/internal/chart"
	"holotable/internal/prose"
	"holotable/internal/script"
)

// PriceCaveat says how to read the win rates of a search of teams.
const PriceCaveat = "Each deck was tuned against this field and this agent, and the field was not tuned against it. " +
	"For a yardstick, run the same search on a character that you think is fair, and take its win rate for the target. " +
	"No interval covers the luck of the search itself, so repeat it with another seed."

// PricedTeam is a row of a search of teams, with its team.
type PricedTeam struct {
	experiments.Row
	Team   experiments.Team
	points []int
}

// ByPrice lists the rows of a search of teams from the cheapest. There are none until it has figures.
func ByPrice(r *experiments.Result) (all []PricedTeam) {
	for i, row := range r.Rows {
		if row.Price == nil || row.Games == row.Aborted {
			return nil
		}
		points, _ := script.ParsePoints(row.Price.Points) // The plan was checked.
		all = append(all, PricedTeam{row, r.Teams[i], points})
	}
	slices.SortStableFunc(all, func(a, b PricedTeam) int { return slices.Compare(a.points, b.points) })
	return all
}

func teamsTitle(b *builder) string {
	d := b.plan.Search.Deck
	return fmt.Sprintf("What should %s cost in %s?", d.Listed.Name, d.Format)
}

func teamsAnswer(b *builder) string { return PriceAnswer(b.Result) }

// PriceAnswer is the finding of a search of teams, in two sentences.
func PriceAnswer(r *experiments.Result) string {
	rows := ByPrice(r)
	if rows == nil {
		return notYetDone
	}
	now, target := r.Rows[0], prose.Percent(r.Rows[0].Price.Target)
	present := fmt.Sprintf("At the present %s, the best team found wins %s.", now.Price.Points, withInterval(now.Standing))
	at := map[experiments.Placing][]string{}
	for _, row := range rows {
		at[row.Price.Placing] = append(at[row.Price.Placing], row.Price.Points)
	}
	cheapest, dearest := rows[0], rows[len(rows)-1]
	switch above, below := at[experiments.Above], at[experiments.Below]; {
	case len(rows) == 1:
		return fmt.Sprintf("%s That is %s the target of %s.", present, now.Price.Placing, target)
	case len(above) == len(rows):
		return fmt.Sprintf("Every price tried is above the target of %s, and even %s wins %s. %s", target, dearest.Price.Points, withInterval(dearest.Standing), present)
	case len(below) == len(rows):
		return fmt.Sprintf("Every price tried is below the target of %s, and even %s wins only %s. %s", target, cheapest.Price.Points, withInterval(cheapest.Standing), present)
	case len(at[experiments.Near]) > 0:
		return fmt.Sprintf("At %s, the best team found can't be told from the target of %s. %s", prose.List(at[experiments.Near]), target, present)
	case !slices.ContainsFunc(rows[:len(above)], func(row PricedTeam) bool { return row.Price.Placing != experiments.Above }):
		last, next := rows[len(above)-1], rows[len(above)]
		return fmt.Sprintf("The target of %s lies between %s, where the best team found wins %s, and %s, where it wins %s. %s",
			target, last.Price.Points, prose.Percent(last.WinRate), next.Price.Points, prose.Percent(next.WinRate), present)
	default:
		return fmt.Sprintf("The best team found is above the target of %s at %s, and below it at %s. %s", target, prose.List(above), prose.List(below), present)
	}
}

func prices(b *builder) []Block {
	rows := ByPrice(b.Result)
	if rows == nil {
		return nil
	}
	now := b.Result.Rows[0].Price
	f := chart.Forest{Axis: winRateAxis, Reference: 100 * now.Target}
	rates, teams := newTable("Points", "Win rate", "Change", "From the target"), newTable("Points", "Best team found", "Team's points", "Legal teams")
	var lists []Block
	for _, row := range rows {
		name, difference := row.Price.Points+" (now)", noValue
		if row.Change != nil {
			name, difference = row.Price.Points, change(row.Delta, row.DeltaCI)
		}
		line := rateLine(row.Standing)
		if line.Name = name; row.Price.Placing != experiments.Above {
			line.Color = chart.Gray
		}
		if row.Price.Placing == experiments.Below {
			line.Color = chart.Orange
		}
		f.Rows = append(f.Rows, line)
		rates.add(words(name), rate(row.WinRate, row.CI), difference, words(string(row.Price.Placing)))
		teams.add(words(name), words(row.Team.String()), number(row.Team.Points), number(row.Price.Teams))
		if row.Change == nil {
			lists = append(lists, Block{Heading: "The deck at " + now.Points, Code: row.List, Note: "The deck of each price is in the run's decks folder."})
		}
	}
	var inOrder []experiments.Row
	for _, row := range rows {
		inOrder = append(inOrder, row.Row)
	}
	return slices.Concat([]Block{{
		Text:    fmt.Sprintf("Points change no game. They act only through the teams that they allow, so each price has the best team and deck found for it, against %s. %s", b.fieldName(), freshNote),
		Figures: []Figure{forest("prices", "The best team found at each price", f)}, Table: rates,
		Note: "The dashed line is the target: blue is above it, orange below, and gray can't be told from it. A change is from the present price, on the same luck. " + PriceCaveat,
	}, {
		Heading: "The teams", Table: teams,
		Note: "The search tries a sample of the legal teams, so better ones may exist. Prices with the same team share one deck.",
	}}, b.byOpponent(inOrder), lists)
}
