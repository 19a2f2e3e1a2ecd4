package testrun

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/kinterpret/kinterpret/internal/terminal"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Time  string      `xml:"time,attr"`
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name     string      `xml:"name,attr"`
	Class    string      `xml:"classname,attr"`
	File     string      `xml:"file,attr,omitempty"`
	Line     int         `xml:"line,attr,omitempty"`
	Time     string      `xml:"time,attr"`
	Failure  *junitFault `xml:"failure"`
	Error    *junitFault `xml:"error"`
	Printed  string      `xml:"system-out,omitempty"`
	Warnings string      `xml:"system-err,omitempty"`
}

type junitFault struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// WriteJUnit writes a suite for each file, and one for [Report.Errors].
func (r *Report) WriteJUnit(out io.Writer) error {
	all := junitSuites{junitCounts: junitCounts{Tests: len(r.Cases) + len(r.Errors), Failures: r.Failed, Errors: len(r.Errors)}}
	for _, results := range groupBy(r.Cases, func(result *Result) string { return result.File }) {
		all.Suites = append(all.Suites, newJUnitSuite(results))
	}
	if len(r.Errors) > 0 {
		suite := junitSuite{Name: "errors", junitCounts: junitCounts{Tests: len(r.Errors), Errors: len(r.Errors)}, Time: seconds(0)}
		for _, text := range r.Errors {
			fault := newJUnitFault(text)
			suite.Cases = append(suite.Cases, junitCase{Name: fault.Message, Class: suite.Name, Time: seconds(0), Error: fault})
		}
		all.Suites = append(all.Suites, suite)
	}
	data, err := xml.MarshalIndent(all, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(out, "%s%s\n", xml.Header, data)
	}
	return err
}

func newJUnitSuite(results []*Result) junitSuite {
	file := terminal.Line(results[0].File)
	suite := junitSuite{Name: file, junitCounts: junitCounts{Tests: len(results)}}
	var total float64
	for _, result := range results {
		c := junitCase{
			Name: terminal.Line(result.Name), Class: file, File: file, Line: result.Line,
			Time: seconds(result.Seconds), Printed: terminal.Text(strings.Join(result.Printed, "\n")),
		}
		c.Warnings = terminal.Text(strings.Join(result.Warnings, "\n"))
		if result.Status == Failed {
			c.Failure = newJUnitFault(result.Failure)
			suite.Failures++
		}
		total += result.Seconds
		suite.Cases = append(suite.Cases, c)
	}
	suite.Time = seconds(total)
	return suite
}

// newJUnitFault spells out control characters, which XML cannot hold.
func newJUnitFault(text string) *junitFault {
	text = terminal.Text(text)
	message, _, _ := strings.Cut(text, "\n")
	return &junitFault{Message: strings.TrimSuffix(message, ":"), Text: text}
}

func seconds(value float64) string { return fmt.Sprintf("%.6f", value) }
