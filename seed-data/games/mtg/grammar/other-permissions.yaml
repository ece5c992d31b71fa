game: mtg

# Permissions to play cards that are for another player, for one use, or part of a longer effect.
grammar:
  other_permissions:
    effect:
      - <while_exiled>, <player> may <playing> <objects> [<free:for_nothing>] | <player> may <playing> <objects> [<free:for_nothing>] <while_exiled>:
          gives: {let_cast: {what: <objects>, being: <playing>, until: <while_exiled>, free: <free>, who: <player>}}
          if: {objects: referred}
      - you may <playing> <objects>[,] and (you may spend <leeway>|mana of any type can be spent) to cast <_those>:
          gives: [{cast_now: {what: <objects> castable_as(<playing>), being: <playing>, cost: [<leeway|spend_any_mana>]}, as: <+did>}]
          if: {objects: one -chosen}
          mentions: {did: $<+did>, to_be_cast: "if($<+did>, <objects>, nothing)"}
          cost: 2
    action:
      cast <objects> <free:for_nothing>:
        gives: {if: "any(<objects> non land) and can(cast_at_once(<objects>, true))", cast_at_once: {what: <objects>, free: <free>}}
        if: {objects: one referred}
        cost: 4
    didnt:
      you (don't|didn't) (put it onto the battlefield|put it into your hand|create a token this way): not <^did>
    group:
      (the|all) [other] exiled cards that weren't cast [this way] | the cards [exiled this way] that weren't cast:
        {gives: present <^exiled>, is: them card}
    deed_cost:
      have an opponent gain <number> life:
        - require: {that: "any(opponent where allowed(gain_life, self, it))", rule: cost, message: No opponent can gain life}
        - {pick_opponent: {}, as: <+opponent>}
        - gain_life: {who: $<+opponent>, amount: <number>}
