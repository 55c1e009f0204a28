- name: a yellow card adds damage and a blue one heals
  p1: {play: [Cal Kestis (damage 2)], pool: [Cal Kestis Sp], hand: [A = yellow event, B = blue event]}
  steps:
    - p1: [resolve Cal Kestis Sp, pick Pawn2, yes, pick Pawn2, yes, pick Cal Kestis]
  expect: {Pawn2: damage 2, Cal Kestis: damage 1}

- name: other colours add nothing
  p1: {play: [Cal Kestis], pool: [Cal Kestis Sp], hand: [A = red event]}
  steps:
    - p1: [resolve Cal Kestis Sp, pick Pawn2]
  expect: {Pawn2: damage 1, next: p2}

- name: the set-up adds a colour
  setup: true
  p1: {play: [Cal Kestis]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Cal Kestis: yellow}

- name: the colour does not return from defeat
  source: part 3, In-play
  setup: true
  p1:
    play:
      - It = 24047
      - "Aide = character die 9R 9R 9R 9R 9R 9R; power action: defeat you.characters unique; action: put you.aside character into play"
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, use Aide]
    - p2: pass
    - p1: use Aide 2
  expect: {It: in play not yellow}

- name: the colour outlasts the loss of abilities
  setup: true
  p1: {play: [It = 24047]}
  p2: {deck: [Mind Extraction, 9x Filler]}
  luck: [1R]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: play Mind Extraction
  expect: {It: yellow}

- name: a blue card alone heals and adds no damage
  p1: {play: [It = 24047 (damage 2)], pool: [It Sp], hand: [H = blue event]}
  steps:
    - p1: [resolve It Sp, pick Pawn2, yes, pick It]
  expect: {It: damage 1, Pawn2: damage 1}
