package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"holotable/experiments"
	"holotable/internal/prose"
	"holotable/internal/report"
)

func screenCommand() *cobra.Command {
	var f experimentFlags
	cmd := &cobra.Command{
		Use:   "screen SET --hosts DECKS --format FORMAT",
		Short: "Try every card of a set in some decks, and find the outliers",
		Long: "Try every card of a set in the host decks that can take it, and rank it against\n" +
			"the others of its type and cost.",
		Example: "  selfplay screen UH --hosts downloads/ --format INF\n" +
			"  selfplay screen OD --cards my-set.holo --hosts downloads/ --format playtest.yaml --time 30m",
		Args: needsOne("one set, by its short or full name"),
		RunE: func(cmd *cobra.Command, args []string) error {
			config := experiments.NewConfig(experiments.Screen)
			config.Set("set", args[0])
			return f.run(cmd, config)
		},
	}
	f.addStored(cmd)
	addFieldFlag(cmd)
	addTimeFlag(cmd)
	flags := cmd.Flags()
	flags.Lookup("field").Usage += " (default: up to 8 of the hosts)"
	flags.Lookup("games").Usage = "play `N` games in all (default: 12000 for each card)"
	flags.Lookup("format").Usage = "the `FORMAT` that says where a card is legal: ARHS, INF, STD, TRI, FFGInf, printed, starter or a file"
	flags.Lookup("format").DefValue, flags.Lookup("precision").Hidden = "", true
	flags.StringArray("hosts", nil, "try the cards in these `DECKS`: a deck, a folder of decks, or standard; repeatable")
	flags.String("hosts-per-card", "", "try each card in at most `N` hosts (default 6)")
	flags.String("margin", "", "a deck card or a battlefield is an outlier beyond this `CHANGE` in win rate from its peers (default 0.03)")
	flags.String("team-margin", "", "the same `CHANGE` for a character or a plot (default 0.08)")
	return cmd
}

// subjectsOf says what a plan measures.
func subjectsOf(plan *experiments.Plan) string {
	if plan.Kind != experiments.Screen {
		return prose.Count(len(plan.Rows), "row")
	}
	screen := plan.Search.Screen
	text := prose.Count(len(screen.Cards), "card") + " in " + prose.Count(len(plan.Rows), "host")
	if len(screen.Unplaced) > 0 {
		text += fmt.Sprintf(" (and %d that no host can take)", len(screen.Unplaced))
	}
	return text
}

func writeScreen(w io.Writer, r *experiments.Result) {
	ranking := r.Ranking()
	if len(ranking) > 0 {
		fmt.Fprintln(w, "Rank\tCard\tGames\tAdds\tEdge\t95% interval\tVerdict\tAmong its peers")
	}
	var idle []string
	for _, row := range ranking {
		c := row.Card
		fmt.Fprintf(w, "%d\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n", c.Rank, prose.Printable(row.Name), prose.Number(row.Games), prose.Points(row.Delta),
			prose.Points(c.Edge), prose.PointRange(c.EdgeCI), c.Placing, report.PeerPlace(c))
		if c.Use != nil && c.Use.Hardly() {
			idle = append(idle, row.Name)
		}
	}
	if len(ranking) > 0 {
		fmt.Fprint(w, "\nAdds is in points of win rate: over blanks for a deck card, and over the unchanged hosts for any other.\n",
			"Edge is that less what its middling peers add. ", report.MarginsInWords(ranking), "\n",
			"Every figure is from fresh games, which took no part in sharing out the games.\n\n")
	}
	fmt.Fprintln(w, prose.Printable(report.ScreenAnswer(r)))
	if text := report.MisplaysInWords(ranking); text != "" {
		fmt.Fprintln(w, text)
	}
	if idle != nil {
		fmt.Fprintf(w, "Hardly played, so a person may get more out of them: %s.\n", prose.Printable(prose.List(idle)))
	}
	writeUnplaced(w, r.Screen.Unplaced)
}

// writeUnplaced gives each reason once, since a new set may have a hundred drafts.
func writeUnplaced(w io.Writer, unplaced []experiments.Unplaced) {
	var reasons []string
	names := map[string][]string{}
	for _, card := range unplaced {
		if names[card.Reason] == nil {
			reasons = append(reasons, card.Reason)
		}
		names[card.Reason] = append(names[card.Reason], card.Name)
	}
	for _, reason := range reasons {
		subject := names[reason][0]
		if n := len(names[reason]); n > 1 {
			subject = fmt.Sprintf("any of these %d (%s)", n, strings.Join(names[reason], "; "))
		}
		fmt.Fprintf(w, "No host could take %s: %s.\n", prose.Printable(subject), prose.Printable(reason))
	}
}
