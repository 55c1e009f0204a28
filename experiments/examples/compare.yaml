# Is any of these changes better? Each variant meets the same luck as the unchanged deck.
kind: compare
seed: 1
games: 10000           # for each row and opponent, at most
precision: 0.01        # stop a row when its change is known to a point either way
agent: heuristic
deck: kylo-ren
field: [rey]
variants:
  - name: more removal
    remove: [1x Take Cover]
    add: [1x Flank]
  - name: tougher Kylo
    patch: [01011.health=12]
