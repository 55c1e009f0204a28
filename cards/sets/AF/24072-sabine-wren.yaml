- name: a reroll to damage deals one past shields
  luck: [1R, 2MD]
  p1: {play: [Sabine Wren]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [activate Sabine Wren, yes, pick Foe]
  expect: {Foe: damage 1 shields 1}

- name: another symbol deals none
  luck: [2MD, 1R]
  p1: {play: [Sabine Wren]}
  steps:
    - p1: [activate Sabine Wren, yes]
  expect: {next: p2}

- name: the set-up adds a colour
  setup: true
  p1: {play: [Sabine Wren]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Sabine Wren: blue}

- name: the colour does not return from defeat
  source: part 3, In-play
  setup: true
  p1:
    play:
      - It = 24072
      - "Aide = character die 9R 9R 9R 9R 9R 9R; power action: defeat you.characters unique; action: put you.aside character into play"
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, use Aide]
    - p2: pass
    - p1: use Aide 2
  expect: {It: in play not blue}

- name: an opponent's die rerolled to a damage modifier counts
  p1: {play: [It = 24072]}
  p2: {pool: [X = +2MD]}
  luck: [It 1R, X +2MD]
  steps:
    - p1: [activate It, "yes", pick X +2MD, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: the colour outlasts the loss of abilities
  setup: true
  p1: {play: [It = 24072, Aide = character die 9R 9R 9R 9R 9R 9R]}
  p2: {deck: [Mind Extraction, 9x Filler]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: [play Mind Extraction, pick It]
  expect: {It: blue}
