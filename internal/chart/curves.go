package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"holotable/internal/prose"
	"holotable/stats"
)

// Curves are up to four lines, each in a band that shows its interval.
type Curves struct {
	X, Y string
	// LogX is for an x that grows by factors. Otherwise x is marked at whole numbers.
	LogX bool
	// FromZero starts the y axis at 0.
	FromZero bool
	Wide     bool
	Series   []Series
}

// Series is one line, or one layer of Columns.
type Series struct {
	Name   string
	Points []Point
}

// Point is a value with its interval.
type Point struct {
	X, Y float64
	CI   stats.Interval
}

// Lines differ in their dashes too, for pages printed in gray.
var dashes = [len(Palette)][]vg.Length{nil, {5, 2}, {1.5, 1.5}, {6, 2, 1.5, 2}}

func (l Curves) size() (vg.Length, vg.Length) {
	if l.Wide {
		return wide, height + 20
	}
	return narrow, height
}

func (l Curves) draw(c draw.Canvas) {
	p := newPlot(l.X, l.Y)
	var across, up extent
	var keys []key
	if l.FromZero {
		up.include(0)
	}
	for i, s := range l.Series {
		keys = append(keys, key{s.Name, rule(Palette[i], 1.6, dashes[i]...)})
		for _, point := range s.Points {
			across.include(point.X)
			up.include(point.Y, point.CI.Low, point.CI.High)
		}
	}
	up.apply(&p.Y)
	across.apply(&p.X)
	if p.X.Tick.Marker = roundTicks(1); l.LogX {
		p.X.Scale, p.X.Tick.Marker = plot.LogScale{}, plot.TickerFunc(logTicks)
		p.X.Min, p.X.Max = max(across.Low, 1)/1.05, max(across.High, 2)*1.05
	}
	p.Add(horizontalGrid(p), painter(func(c draw.Canvas, x, y func(float64) vg.Length) {
		for i, s := range l.Series {
			line, band := make([]vg.Point, len(s.Points)), make([]vg.Point, 2*len(s.Points))
			for j, point := range s.Points {
				line[j] = vg.Point{X: x(point.X), Y: y(point.Y)}
				band[j], band[len(band)-1-j] = vg.Point{X: x(point.X), Y: y(point.CI.Low)}, vg.Point{X: x(point.X), Y: y(point.CI.High)}
			}
			hue := Palette[i]
			c.FillPolygon(color.NRGBA{hue.R, hue.G, hue.B, 0x2c}, band)
			c.StrokeLines(keys[i].sample, line)
			for _, point := range line {
				if len(line) <= 20 {
					c.DrawGlyphNoClip(draw.GlyphStyle{Color: hue, Radius: 2.2, Shape: draw.CircleGlyph{}}, point)
				}
			}
		}
	}))
	p.Draw(drawLegend(c, keys))
}

func logTicks(low, high float64) (ticks []plot.Tick) {
	multiples := []int{1}
	if high/low < 60 {
		multiples = []int{1, 2, 5}
	}
	for power := 1; float64(power) <= high; power *= 10 {
		for _, m := range multiples {
			if n := float64(m * power); low <= n && n <= high {
				ticks = append(ticks, plot.Tick{Value: n, Label: prose.Number(m * power)})
			}
		}
	}
	return ticks
}

// Columns are up to four series side by side, at whole values of x.
type Columns struct {
	X, Y   string
	Series []Series
}

func (Columns) size() (vg.Length, vg.Length) { return narrow, height }

func (b Columns) draw(c draw.Canvas) {
	p := newPlot(b.X, b.Y)
	var across, up extent
	var keys []key
	up.include(0)
	for i, s := range b.Series {
		keys = append(keys, key{s.Name, rule(Palette[i], 7)})
		for _, point := range s.Points {
			across.include(point.X)
			up.include(point.Y, point.CI.High)
		}
	}
	up.apply(&p.Y)
	p.X.Min, p.X.Max, p.X.Tick.Marker = math.Floor(across.Low)-0.6, across.High+0.6, roundTicks(1)
	p.Add(horizontalGrid(p), painter(func(c draw.Canvas, x, y func(float64) vg.Length) {
		width := 0.8 / float64(len(b.Series))
		for i, s := range b.Series {
			for _, point := range s.Points {
				left := point.X - 0.4 + float64(i)*width
				box(c, Palette[i], x(left), y(0), x(left+width), y(point.Y))
				c.StrokeLine2(rule(ink, 0.6), x(left+width/2), y(point.CI.Low), x(left+width/2), y(point.CI.High))
			}
		}
	}))
	p.Draw(drawLegend(c, keys))
}
