package sema

import (
	"minicc/ast"
	"minicc/token"
)

// staticLanes returns the vector whose every lane is compute of that lane of the operands, or nil if any is not constant.
func (c *Checker) staticLanes(n ast.Node, operands []ast.Expr, compute func([]*ast.Constant) ast.Expr) ast.Expr {
	values := make([]ast.Expr, len(operands))
	for i := len(operands) - 1; i >= 0; i-- {
		if values[i] = c.staticValue(operands[i]); values[i] == nil {
			return nil
		}
	}
	list, lanes := &ast.InitList{Node: n, Size: n.T.Size}, make([]*ast.Constant, len(operands))
	for lane := range n.T.Length {
		for i, value := range values {
			elem := operands[i].Type().Elem
			if lanes[i], _ = c.extract(value, lane*elem.Size*8, elem.Size*8, elem).(*ast.Constant); lanes[i] == nil {
				return nil
			}
		}
		result, ok := compute(lanes).(*ast.Constant)
		if !ok {
			return nil
		}
		width := n.T.Elem.Size * 8
		list.Ranges = append(list.Ranges, ast.Range{Offset: lane * width, Width: width, Value: result})
	}
	return list
}

func (c *Checker) staticVectorBinary(e *ast.Binary) ast.Expr {
	return c.staticLanes(e.Node, []ast.Expr{e.X, e.Y}, func(x []*ast.Constant) ast.Expr {
		result := c.binary(e.Op, e.T.Elem, x[0], x[1], e.P)
		if k, ok := result.(*ast.Constant); ok && ast.IsComparison(e.Op) {
			k.Value = foldUnary(token.Minus, k) // a true lane has every bit set
		}
		return result
	})
}

// staticBitcast rereads the bytes of a constant number or vector.
func (c *Checker) staticBitcast(e *ast.Builtin) ast.Expr {
	from := e.Args[0].Type()
	value, lane := c.staticValue(e.Args[0]), from.Component()
	if value == nil {
		return nil
	}
	var bytes []byte
	for offset := int64(0); offset < from.Size; offset += lane.Size {
		k, ok := c.extract(value, offset*8, lane.Size*8, lane).(*ast.Constant)
		if !ok {
			return nil
		}
		bytes = k.Value.AppendBytes(bytes, int(lane.Size))
	}
	return c.extract(&ast.Data{Node: node(e.T.Component(), e.P), Bytes: bytes}, 0, e.T.Size*8, e.T)
}

// constantLanes returns the lanes of a vector, or nil if any is not constant.
func (c *Checker) constantLanes(vector ast.Expr) (lanes []*ast.Constant) {
	t, value := vector.Type(), c.staticValue(vector)
	for i := int64(0); value != nil && i < t.Length; i++ {
		k, ok := c.extract(value, i*t.Elem.Size*8, t.Elem.Size*8, t.Elem).(*ast.Constant)
		if !ok {
			return nil
		}
		lanes = append(lanes, k)
	}
	return lanes
}

func (c *Checker) staticShuffle(e *ast.Builtin) ast.Expr {
	first := c.constantLanes(e.Args[0])
	if first == nil {
		return nil
	}
	lanes, indexes := append(first, c.constantLanes(e.Args[1])...), e.Args[2:]
	if len(lanes) == len(first) {
		return nil
	}
	return c.staticLanes(e.Node, nil, func([]*ast.Constant) ast.Expr {
		lane := lanes[indexes[0].(*ast.Constant).Saturated()]
		indexes = indexes[1:]
		return lane
	})
}
