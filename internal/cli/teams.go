package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"holotable/experiments"
	"holotable/internal/prose"
	"holotable/internal/report"
)

func teamsCommand() *cobra.Command {
	var flags experimentFlags
	var listing teamListFlags
	cmd := &cobra.Command{
		Use:   "teams CARD --format FORMAT",
		Short: "List the teams that a character fits, or find what it should cost",
		Long: "List the legal teams that hold a character or a plot, and those gained or lost under a --patch of points.\n" +
			"With --field, search for the best team at each point value, and measure it against the field.",
		Example: "  selfplay teams 18047 --format ARHS\n" +
			"  selfplay teams 18047 --format ARHS --patch 18047.points=14/18\n" +
			"  selfplay teams 18047 --format ARHS --field standard --points 12..16",
		Args: needsOne("one character or plot"),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			plays := cmd.Flags().Changed("field")
			cmd.Flags().Visit(func(flag *pflag.Flag) {
				switch flag.Name {
				case "format", "patch", "cards", "card-db", "with", "json":
				case "limit", "spare":
					if plays {
						err = fmt.Errorf("--%s is for listing teams, so it cannot go with --field", flag.Name)
					}
				default:
					if !plays {
						err = fmt.Errorf("--%s is for playing teams, which needs opponents: give --field a deck, a folder of decks, or standard", flag.Name)
					}
				}
			})
			if err != nil {
				return err
			} else if !plays {
				return listing.run(cmd, &flags, args[0])
			}
			config := experiments.NewConfig(experiments.Teams)
			config.Set("card", args[0])
			return flags.run(cmd, config)
		},
	}
	flags.addStored(cmd)
	addFieldFlag(cmd)
	addTimeFlag(cmd)
	listing.add(cmd)
	set := cmd.Flags()
	set.Lookup("games").Usage, set.Lookup("precision").Hidden = "play `N` games in all (default 200000)", true
	set.Lookup("format").Usage = "the `FORMAT` that teams must be legal in: ARHS, INF, STD, TRI, FFGInf, printed (a listing's default), starter or a file"
	set.Lookup("format").DefValue = ""
	set.StringArray("points", nil, "try these `VALUES`, such as 9..13 or 9/12,10/14 (default: two each way)")
	set.StringArray("decks", nil, "start from these lists of yours: a `DECK` or a folder; repeatable")
	set.String("target", "", "the win `RATE` of a fair price (default 50%)")
	set.StringArray("sets", nil, "play only partners and cards from these `SETS`, such as AW,SoR")
	return cmd
}

// bySentence gives each sentence of a fixed text a line.
func bySentence(text string) string { return strings.ReplaceAll(text, ". ", ".\n") }

func writePrices(w io.Writer, r *experiments.Result) {
	rows := report.ByPrice(r)
	if rows == nil {
		fmt.Fprintln(w, report.PriceAnswer(r))
		return
	}
	fmt.Fprintln(w, "Points\tLegal teams\tWin rate\t95% interval\tChange\t95% interval\tBest team found")
	for _, row := range rows {
		change := "now\t"
		if row.Change != nil {
			change = prose.Points(row.Delta) + "\t" + prose.PointRange(row.DeltaCI)
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", row.Price.Points, prose.Number(row.Price.Teams), rate(row.WinRate, row.CI), change, prose.Printable(row.Team.String()))
	}
	fmt.Fprintf(w, "\n%s\n\n%s\n%s", report.PriceAnswer(r), bySentence(report.PriceCaveat), freshNote)
	if now := r.Rows[0]; now.File != "" {
		fmt.Fprintf(w, "The deck at %s is in %s, and the others are beside it.\n", now.Price.Points, prose.Printable(now.File))
	}
}
