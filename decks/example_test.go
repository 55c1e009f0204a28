package decks_test

import (
	"fmt"
	"log"

	"holotable/cards"
	"holotable/decks"
)

func ExampleDeck_Check() {
	lib := cards.Builtin()
	deck, err := decks.NewReader(lib, nil).Parse("mine.txt", []byte("eKylo Ren - Vader's Disciple\n3x Lightsaber\nCommand Center"))
	if err != nil {
		log.Fatal(err)
	}
	verdict, err := deck.Check(lib, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Points, "points,", verdict.Err())
	// Output:
	// 13 points, not legal in the format printed:
	//   the deck has 3 cards; it needs exactly 30
	//   the deck has 3 copies of Lightsaber, over the limit of 2
}

func ExampleReader_Vary() {
	lib := cards.Builtin()
	reader := decks.NewReader(lib, nil)
	base, err := reader.Load("kylo-ren")
	if err != nil {
		log.Fatal(err)
	}
	variant, err := reader.Vary(base, []string{"1x Take Cover"}, []string{"1x Flank"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(base.Slots(lib)["01156"].Quantity, variant.Slots(lib)["01156"].Quantity)
	// Output: 1 2
}
