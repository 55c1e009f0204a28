- name: her own die can be rerolled
  p1: {play: [It = 09091]}
  p2: {pool: [1MD]}
  luck: ["-", 2ID]
  steps:
    - p1: [activate It, yes]
  expect:
    p1: {pool: [It 2ID]}

- name: an opponent who activates her gives no reroll
  turn: p2
  p1: {play: [It = 09091], pool: [1MD]}
  p2: {play: [B = character, "Prod = support; action: activate opponent.characters"]}
  steps:
    - p2: use Prod
  expect: {It: exhausted, next: p1}
