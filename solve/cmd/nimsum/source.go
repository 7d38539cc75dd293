package main

import (
	"fmt"
	"strings"
)

// The program names one Game's type, not the table of problems, so that onefile
// can leave out the others.
const sourceFormat = `// %s: %s
package main

import "github.com/nimsum/nimsum/solve/judge"

func main() { judge.Main(new(%s)) }
`

func (c console) source(args []string) error {
	operands, err := parse(nil, args, 1)
	if err != nil {
		return err
	}
	problem, err := findProblem(operands)
	if err != nil {
		return err
	}
	gameType := strings.TrimPrefix(fmt.Sprintf("%T", problem.New()), "*")
	return c.print(fmt.Sprintf(sourceFormat, problem.Name, problem.Title, gameType))
}
