package main

import (
	"bytes"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

// The colours stay apart for readers who are colour-blind.
var curves = []struct {
	impl, label string
	color       color.RGBA
}{
	{"onecore", "nimsum", color.RGBA{0x00, 0x72, 0xb2, 0xff}},
	{"vqsort", "C++", color.RGBA{0xe6, 0x9f, 0x00, 0xff}},
	{"bundle", "submission", color.RGBA{0x56, 0xb4, 0xe9, 0xff}},
	{"naive", "naive Go", color.RGBA{0x88, 0x88, 0x88, 0xff}},
}

// sizeChart has a panel for each length of strip. It paints its own background, so that it
// reads the same on light and dark pages.
func sizeChart(r *savedRun) ([]byte, error) {
	const width, height = 720, 380
	plot.DefaultFont = font.Font{Typeface: "Liberation", Variant: "Sans"}
	svg := vgsvg.New(width, height)
	page := draw.New(svg)
	page.SetColor(color.White)
	page.Fill(page.Rectangle.Path())
	write := func(words string, size, y vg.Length) {
		style := text.Style{Color: color.Black, Font: font.From(plot.DefaultFont, size), Handler: plot.DefaultTextHandler}
		page.FillText(style, vg.Point{X: 12, Y: y}, words)
	}
	write("POJ 1704 as a whole process on one core, by the size of a board (higher is faster)", 14, height-26)
	write("Medians. Black lines are 95% intervals.", 9, 22)
	write(r.place(), 9, 10)
	for i, cells := range [][2]string{{"1e4", "10,000"}, {"1e9", "a billion"}} {
		p, err := sizePanel(r.family("Size"), "cells="+cells[0]+"/n=%g", i == 1)
		if err != nil {
			return nil, err
		}
		p.Title.Text = "cells up to " + cells[1]
		p.Draw(draw.Tiles{Rows: 1, Cols: 2, PadX: 20}.At(draw.Crop(page, 8, -16, 38, -40), i, 0))
	}
	var out bytes.Buffer
	_, err := svg.WriteTo(&out)
	return []byte(strings.ReplaceAll(out.String(), "Liberation Sans", "Liberation Sans,Arial,Helvetica,sans-serif")), err
}

// sizePanel draws the rows that a format reads a size from.
func sizePanel(f summary.Family, rowFormat string, hasLegend bool) (*plot.Plot, error) {
	p := plot.New()
	p.X.Label.Text, p.Y.Label.Text = "pieces on a board", "million pieces a second"
	var ticks plot.ConstantTicks
	for size := 10; size <= 1e6; size *= 10 {
		ticks = append(ticks, plot.Tick{Value: float64(size), Label: fmt.Sprint(size)})
	}
	p.X.Scale, p.X.Tick.Marker = plot.LogScale{}, ticks
	p.Legend.Top = true
	p.Add(plotter.NewGrid())
	for _, curve := range curves {
		var points plotter.XYs
		var intervals []plot.Plotter
		for _, row := range f.Rows() {
			seconds := f.At(row, curve.impl).Seconds
			if curve.impl == "vqsort" {
				seconds = f.At(row, bestRival(f, row)).Seconds
			}
			var size float64
			at := func(seconds float64) plotter.XY { return plotter.XY{X: size, Y: summary.SizePieces / 1e6 / seconds} }
			time := medianOf(seconds)
			p.Y.Max = max(p.Y.Max, at(slices.Min(seconds)).Y) // the same in both panels
			if _, err := fmt.Sscanf(row, rowFormat, &size); err != nil {
				continue
			}
			points = append(points, at(time.Value))
			if time.IsBounded() {
				intervals = append(intervals, &plotter.Line{XYs: plotter.XYs{at(time.Low), at(time.High)}, LineStyle: plotter.DefaultLineStyle})
			}
		}
		line, dots, err := plotter.NewLinePoints(points)
		if err != nil {
			return nil, err
		}
		line.Color, line.Width = curve.color, 2
		dots.Color, dots.Shape = curve.color, draw.CircleGlyph{}
		p.Add(append([]plot.Plotter{line, dots}, intervals...)...)
		if hasLegend {
			p.Legend.Add(curve.label, line)
		}
	}
	var speeds plot.ConstantTicks
	for speed := 0.0; speed <= p.Y.Max; speed += 100 {
		speeds = append(speeds, plot.Tick{Value: speed, Label: fmt.Sprint(speed)})
	}
	p.Y.Min, p.Y.Tick.Marker = 0, speeds
	return p, nil
}
