package stats_test

import (
	"fmt"
	"log"

	"holotable/stats"
)

func ExampleWilson() {
	fmt.Printf("%.3f\n", stats.Wilson(50, 100))
	// Output: {0.404 0.596}
}

func ExampleWinRate() {
	field := []stats.Tally{{Wins: 600, Games: 1000}, {Wins: 300, Games: 1000}}
	rate := stats.WinRate(field, []float64{2, 1})
	fmt.Printf("%.3f ± %.3f\n", rate.Value, rate.CI.HalfWidth())
	// Output: 0.500 ± 0.022
}

func ExampleClusteredRate() {
	pairsOfDecks := []stats.Tally{{Wins: 400, Games: 1000}, {Wins: 500, Games: 1000}, {Wins: 600, Games: 1000}}
	rate := stats.ClusteredRate(pairsOfDecks)
	fmt.Printf("%.2f ± %.2f\n", rate.Value, rate.CI.HalfWidth())
	// Output: 0.50 ± 0.22
}

func ExampleJudge() {
	rows := []stats.Difference{
		stats.Pairs{BothWon: 450, Gained: 80, Lost: 20, BothLost: 450}.Difference(),
		stats.Pairs{BothWon: 425, Gained: 55, Lost: 45, BothLost: 475}.Difference(),
	}
	for i, verdict := range stats.Judge(rows) {
		fmt.Printf("%+.2f %s\n", rows[i].Delta, verdict)
	}
	// Output:
	// +0.06 better
	// +0.01 can't tell yet (about 8700 more games)
}

func ExamplePrecision() {
	var pairs stats.Pairs
	for !stats.Precision(0.01).Reached(pairs.Difference().CI) {
		for game := range 1000 {
			baseWon := game%2 == 0
			pairs.Add(baseWon, baseWon || game%10 == 1)
		}
	}
	fmt.Printf("%+.2f after %d games\n", pairs.Difference().Delta, pairs.Games())
	// Output: +0.10 after 4000 games
}

func ExampleSPRT() {
	test := stats.SPRT{Low: 0.5, High: 0.55}
	fmt.Println(test.Decide(stats.Tally{Wins: 56, Games: 100}))
	fmt.Println(test.Decide(stats.Tally{Wins: 560, Games: 1000}))
	// Output:
	// play on
	// accept the high rate
}

func ExampleRatings() {
	ratings, err := stats.Ratings([][]int{{0, 10000}, {1000, 0}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.0f %.0f\n", ratings[0].Value, ratings[1].Value)
	// Output: 200 -200
}

func ExampleNash() {
	mix, err := stats.Nash([][]float64{
		{0.5, 0.6, 0.3},
		{0.4, 0.5, 0.8},
		{0.7, 0.2, 0.5},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3f\n", mix)
	// Output: [0.500 0.333 0.167]
}

func ExampleRace() {
	rates := []float64{0.48, 0.55, 0.50, 0.61, 0.42, 0.53}
	race := stats.Race{Candidates: len(rates), Keep: 2, Budget: 10000}
	standings, err := race.Run(func(candidates []int, first, end int) ([]float64, error) {
		fmt.Println(candidates, "play games", first, "to", end-1)
		scores := make([]float64, len(candidates))
		for i, c := range candidates {
			scores[i] = rates[c]
		}
		return scores, nil
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("best:", standings[0].Candidate, "then", standings[1].Candidate)
	// Output:
	// [0 1 2 3 4 5] play games 0 to 975
	// [1 3 5] play games 976 to 2355
	// best: 3 then 1
}
