package bundle

import (
	"go/ast"
	"go/types"
)

// renameMembers finds the fields and methods whose names must change. An embedded
// field changes with the name of its type. Unexported members of two packages are distinct
// even if they have one name; in one file they could clash through embedding or an interface.
func (p *program) renameMembers(n *names) map[*ast.Ident]string {
	embedded := map[types.Object]string{}
	owners := map[string]map[*types.Package]bool{} // of each member name
	mayMeet := map[string]bool{}
	members := map[*ast.Ident]types.Object{}
	for _, u := range keptUnits(p.packages...) {
		for node := range ast.Preorder(u.node) {
			switch node := node.(type) {
			case *ast.InterfaceType:
				for method := range p.info.TypeOf(node).Underlying().(*types.Interface).Methods() {
					mayMeet[method.Name()] = true
				}
			case *ast.StructType:
				p.noteMixedMembers(p.info.TypeOf(node), mayMeet)
			case *ast.Ident:
				object := p.info.ObjectOf(node)
				if object == nil || !isMember(object) || !p.isBundled(object.Pkg()) {
					continue
				}
				typeName, isEmbedding := p.info.Uses[node].(*types.TypeName)
				if name, ok := n.chosen[symbol{object: typeName}]; isEmbedding && ok {
					embedded[object] = name
				} else if !isEmbedding {
					members[node] = origin(object)
				}
				if owners[node.Name] == nil {
					owners[node.Name] = map[*types.Package]bool{}
				}
				owners[node.Name][object.Pkg()] = true
			}
		}
	}
	renamed := map[*ast.Ident]string{}
	for id, object := range members {
		mayClash := !object.Exported() && id.Name != "_" && mayMeet[id.Name] && len(owners[id.Name]) > 1
		if field, ok := object.(*types.Var); ok && field.Embedded() {
			if name, ok := embedded[object]; ok {
				renamed[id] = name
			}
		} else if mayClash && object.Pkg() != p.main().Package {
			for try := 1; renamed[id] == "" || owners[renamed[id]] != nil; try++ {
				renamed[id] = prefixed(p.uniqueName(object.Pkg()), id.Name, try)
			}
		}
	}
	return renamed
}

func isMember(object types.Object) bool {
	switch object := object.(type) {
	case *types.Var:
		return object.IsField()
	case *types.Func:
		return object.Signature().Recv() != nil
	}
	return false
}

// noteMixedMembers marks the names of all that a struct has or promotes, if it
// embeds a type of another bundled package.
func (p *program) noteMixedMembers(t types.Type, mayMeet map[string]bool) {
	var found []string
	packages, seen := map[*types.Package]bool{}, map[*types.Named]bool{}
	var walk func(types.Type)
	walk = func(t types.Type) {
		if named, ok := t.(*types.Named); ok {
			if seen[named.Origin()] || !p.isBundled(named.Obj().Pkg()) {
				return
			}
			seen[named.Origin()], packages[named.Obj().Pkg()] = true, true
			for method := range named.Methods() {
				found = append(found, method.Name())
			}
		}
		if fields, ok := t.Underlying().(*types.Struct); ok {
			for field := range fields.Fields() {
				found = append(found, field.Name())
				packages[field.Pkg()] = true
				if field.Embedded() {
					walk(withoutPointer(field.Type()))
				}
			}
		}
	}
	walk(t)
	if len(packages) > 1 {
		for _, name := range found {
			mayMeet[name] = true
		}
	}
}

// uniqueName is a package's name, with an x for each earlier one of that name.
func (p *program) uniqueName(target *types.Package) string {
	name := target.Name()
	for _, q := range p.packages {
		if q.Package == target {
			break
		} else if q.Name() == target.Name() {
			name += "x"
		}
	}
	return name
}
