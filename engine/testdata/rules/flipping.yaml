- name: "a flipped character keeps all that is on it, and swaps its dice"
  source: Part 1, Double-sided cards
  p1:
    play: [Ace = front (elite exhausted damage 3 shields 1), Gun = upgrade die 3RD 1MD 1F 1Sh 1R - (on Ace), "Fee = support; after any card is put into play or taken from play or played: gain 1 resource"]
    pool: [Ace 1MD, Gun 3RD]
  p2: {play: [Hex = downgrade (on Ace)]}
  script: |
    card front "Squire"
      character points 8/11 health 10 die 1MD 1RD 1F 1Sh 1R -
      flips back
      action: flip self
    card back "Knight"
      character health 12 die 3MD 3RD 1F 1Sh 1R -
      flips front
  steps:
    - p1: use Ace
  expect:
    Ace: elite exhausted damage 3 shields 1 health 12 dice 2 titled Knight
    Gun: on Ace
    Hex: on Ace
    p1: {pool: [Gun 3RD], resources: 0}

- name: a flip to less health can defeat
  source: Part 1, Double-sided cards
  p1: {play: [Ace = front (damage 4), Bo = character]}
  script: |
    card front "Knight"
      character health 10
      flips back
      action: flip self
    card back "Ghost"
      character health 4
  steps:
    - p1: use Ace
  expect:
    Ace: defeated

- name: "a plot can flip to a character, whose die is a parallel one"
  source: Part 1, Double-sided cards
  p1: {play: [Ace = front]}
  luck: [2MD]
  script: |
    card front "Summons"
      plot
      flips back
      action: flip self
    card back "Knight"
      character health 8 die 1MD 2MD 1Dc 1R +1R -
      parallel 01038
  steps:
    - p1: use Ace
    - p2: pass
    - p1: activate Ace
  expect:
    Ace: character not plot health 8
    p1: {pool: [Ace 2MD]}

- name: flipping to a unique title already in play defeats one of the two
  source: Part 1, Double-sided cards
  p1: {play: [Ace = front, Knight = unique character]}
  script: |
    card front "Squire"
      character health 10
      flips back
      action: flip self
    card back "Knight"
      unique character health 10
  steps:
    - p1: use Ace
    - offers: [pick Ace, pick Knight]
    - p1: pick Knight
  expect:
    Knight: defeated
    Ace: in play

- name: "a character that becomes a support loses tokens, upgrades and health"
  source: Part 5, Changing card types
  p1:
    play: ["Ace = character die 2RD 1MD 1F 1Sh 1R -; action: change self to a support (exhausted damage 3 shields 1)", Bo = character, Hat = upgrade (on Ace)]
    pool: [Ace 2RD]
  steps:
    - p1: use Ace
  expect:
    Ace: support not character exhausted damage 0 shields 0 health 0 dice 1
    Hat: in discard
    p1: {pool: []}

- name: the last character cannot become a support without losing the game
  source: Part 5, Changing card types
  p1: {play: ["Ace = character; action: change self to a support"]}
  steps:
    - p1: use Ace
  expect:
    winner: p2

- name: a character made elite keeps its points
  source: Part 1, Point values
  p1: {play: [Ace = character points 8/11 die 2RD 1MD 1F 1Sh 1R -], hand: [Rise = made1]}
  script: |
    card made1 "Rise"
      event
      play:
        promote you.characters
        gain you.characters.points resources
  steps:
    - p1: play Rise
  expect:
    Ace: elite dice 2
    p1: {resources: 8}
