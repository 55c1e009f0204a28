- name: only the round's first odd cost places a shield
  p1: {play: [Merrin], hand: [A = support cost 2, B = support cost 1, C = support cost 3], resources: 6}
  steps:
    - p1: play A
    - p2: pass
    - p1: [play B, yes, pick A]
    - p2: pass
    - p1: play C
  expect: {A: shields 1, next: p2}

- name: a shield blanks a die that is not neutral
  p1: {play: [Merrin (shields 1)]}
  p2: {pool: [villain 3MD, 2RD]}
  steps:
    - p1: use Merrin
  expect: {Merrin: shields 0, p2: {pool: ["-", 2RD]}}

- name: the set-up adds a colour
  setup: true
  p1: {play: [Merrin]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Merrin: blue}

- name: a shield placed on a character is gained
  p1: {play: [Merrin, "Wary = character; after self is shielded: gain 1 resource"], hand: [Odd = support cost 1], resources: 1}
  steps:
    - p1: [play Odd, "yes", pick Wary]
  expect: {Wary: shields 1, p1: {resources: 1}}

- name: the colour does not return from defeat
  source: part 3, In-play
  setup: true
  p1:
    play:
      - It = 24097
      - "Aide = character die 9R 9R 9R 9R 9R 9R; power action: defeat you.characters unique; action: put you.aside character into play"
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, use Aide]
    - p2: pass
    - p1: use Aide 2
  expect: {It: in play not blue}

- name: a new controller has a first time of their own
  p1: {play: [P = character, It = 24097], hand: [One = event cost 1], resources: 1}
  p2: {hand: ["Turn = event cost 0; play: take control of opponent.characters unique", Three = event cost 3], resources: 3}
  steps:
    - p1: [play One, no]
    - p2: play Turn
    - p1: pass
    - p2: [play Three, yes, pick It]
  expect: {It: shields 1}

- name: the colour outlasts the loss of abilities
  setup: true
  p1: {play: [It = 24097]}
  p2: {deck: [Mind Extraction, 9x Filler]}
  luck: [1R]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: play Mind Extraction
  expect: {It: blue}

- name: a shield on a support pays for the turn
  p1: {play: [It = 24097, S = support (shields 1)]}
  p2: {pool: [Big = villain 3MD, neutral 2RD]}
  steps:
    - p1: use It
  expect: {S: shields 0, p2: {pool: [Big -, 2RD]}}

- name: the battlefield can hold the shield
  p1: {play: [It = 24097], battlefield: Field = battlefield, hand: [E = event cost 1], resources: 1}
  steps:
    - p1: [play E, yes, pick Field]
  expect: {Field: shields 1}

- name: a first MSE-6 Droid counts itself once played, so its cost is odd
  p1: {play: [It = 24097], hand: [Mouse = 16023]}
  steps:
    - p1: [play Mouse, yes, pick It]
  expect: {It: shields 1}
