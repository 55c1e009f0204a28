package export

import (
	"cmp"
	"context"
	"io"

	"holotable/experiments"
	"holotable/internal/textfile"
)

// A rankingRow is one card of a screen.
type rankingRow struct {
	Rank      int32   `parquet:"rank"`
	Code      string  `parquet:"code"`
	Card      string  `parquet:"card"`
	Type      string  `parquet:"type"`
	Cost      int32   `parquet:"cost"`
	Placing   string  `parquet:"placing"`
	Edge      float64 `parquet:"edge"`
	EdgeLow   float64 `parquet:"edge_low"`
	EdgeHigh  float64 `parquet:"edge_high"`
	Delta     float64 `parquet:"delta"`
	DeltaLow  float64 `parquet:"delta_low"`
	DeltaHigh float64 `parquet:"delta_high"`
	PeerGroup string  `parquet:"peer_group"`
	PeerRank  int32   `parquet:"peer_rank"`
	Hosts     int32   `parquet:"hosts"`
	Games     int32   `parquet:"games"`
	Drawn     int32   `parquet:"drawn"`
	Playable  int32   `parquet:"playable"`
	Played    int32   `parquet:"played"`
}

func writeRanking(ctx context.Context, run *experiments.Stored, path string, format Format) error {
	result, err := run.Result(ctx)
	if err != nil {
		return err
	}
	var rows []rankingRow
	for _, row := range result.Ranking() {
		c, use := row.Card, cmp.Or(row.Card.Use, &experiments.Use{})
		rows = append(rows, rankingRow{
			int32(c.Rank), string(row.Code), row.Name, c.Type, int32(c.Cost), string(c.Placing), c.Edge, c.EdgeCI.Low, c.EdgeCI.High,
			row.Delta, row.DeltaCI.Low, row.DeltaCI.High, c.PeerGroup, int32(c.PeerRank), int32(len(c.Hosts)), int32(row.Games),
			int32(use.Drawn), int32(use.Playable), int32(use.Played),
		})
	}
	return textfile.Replace(path, func(file io.Writer) error {
		w := newRowWriter[rankingRow](file, format)
		if _, err := w.Write(rows); err != nil {
			return err
		}
		return w.Close()
	})
}
