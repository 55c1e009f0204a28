- name: two bounties allow values up to two
  p1: {play: [A = character bounty-hunter, Rockets = 11053 (on A), U = downgrade bounty (on Foe), V = downgrade bounty (on Foe)], pool: [Rockets 1RD]}
  p2: {play: [Foe = character]}
  steps:
    - p1: [use Rockets, pick Foe]
    - offers: [side 2RD, side 2Dr, side -]

- name: it needs a hunter
  p1: {hand: [Rockets = 11053], resources: 3}
  steps:
    - lacks: [play Rockets]

- name: only bounties on the chosen character count, and a blank is allowed
  p1: {play: [A = character bounty-hunter, It = 11053 (on A), B1 = downgrade bounty (on F), B2 = downgrade (on F), B3 = downgrade bounty (on G)], pool: [It 3RD]}
  p2: {play: [F = character, G = character]}
  steps:
    - p1: [use It, pick F]
    - offers: [side 1RD, side -]
