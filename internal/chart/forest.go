package chart

import (
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"holotable/stats"
)

// Forest has a line for each of some estimates, from the top down.
type Forest struct {
	Axis string
	// Reference is a value to mark with a dashed line, such as an even chance.
	Reference float64
	// Bars draws each value as a bar from the reference, with no interval.
	Bars bool
	// Narrow puts each name above its line, to fit a phone.
	Narrow bool
	Rows   []Estimate
}

// Estimate is one line of a Forest.
type Estimate struct {
	Name  string
	Value float64
	CI    stats.Interval
	// Text is the value as it is to be printed.
	Text  string
	Color color.NRGBA
}

func (f Forest) size() (width, height vg.Length) {
	if f.Narrow {
		return narrow, 50 + 33*vg.Length(len(f.Rows))
	}
	return wide, 54 + 19*vg.Length(len(f.Rows))
}

func (f Forest) draw(c draw.Canvas) {
	p := newPlot(f.Axis, "")
	var across extent
	var nameWidth, textWidth vg.Length
	across.include(f.Reference)
	for _, row := range f.Rows {
		if across.include(row.Value); !f.Bars {
			across.include(row.CI.Low, row.CI.High)
		}
		nameWidth, textWidth = max(nameWidth, widthOf(fit(row.Name, wide/3))), max(textWidth, widthOf(row.Text))
	}
	across.apply(&p.X)
	p.HideY()
	p.Y.Min, p.Y.Max = -float64(len(f.Rows))+0.5, 0.5
	left, right := c.Min.X, c.Max.X
	if !f.Narrow {
		c = draw.Crop(c, nameWidth+8, -textWidth-10, 0, 0)
	}
	p.Add(f.grid(p), painter(func(c draw.Canvas, x, y func(float64) vg.Length) {
		for i, row := range f.Rows {
			level := y(-float64(i))
			name, textLevel := fit(row.Name, wide/3), level+1
			if f.Narrow {
				name, textLevel, level = fit(row.Name, right-left-textWidth-8), level+7, level-6
				box(c, color.White, left, textLevel-7, right, textLevel+5)
			}
			c.StrokeLine2(rule(faint, 0.6), c.Min.X, level, c.Max.X, level)
			c.FillText(style(text.XLeft, text.YCenter), vg.Point{X: left, Y: textLevel}, name)
			c.FillText(style(text.XRight, text.YCenter), vg.Point{X: right, Y: textLevel}, row.Text)
			if f.Bars {
				box(c, row.Color, x(f.Reference), level-4.5, x(row.Value), level+4.5)
				continue
			}
			c.StrokeLine2(rule(row.Color, 1.8), x(row.CI.Low), level, x(row.CI.High), level)
			for _, end := range []float64{row.CI.Low, row.CI.High} {
				c.StrokeLine2(rule(row.Color, 1), x(end), level-4, x(end), level+4)
			}
			c.DrawGlyphNoClip(draw.GlyphStyle{Color: row.Color, Radius: 3, Shape: draw.CircleGlyph{}}, vg.Point{X: x(row.Value), Y: level})
		}
	}))
	p.Draw(c)
}

func (f Forest) grid(p *plot.Plot) painter {
	return func(c draw.Canvas, x, _ func(float64) vg.Length) {
		for _, tick := range p.X.Tick.Marker.Ticks(p.X.Min, p.X.Max) {
			c.StrokeLine2(rule(faint, 0.6), x(tick.Value), c.Min.Y, x(tick.Value), c.Max.Y)
		}
		c.StrokeLine2(rule(Gray, 0.9, 3, 2), x(f.Reference), c.Min.Y, x(f.Reference), c.Max.Y)
	}
}
