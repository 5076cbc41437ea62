//! Held items in the team builder.

use warren_engine::text::fold;
use warren_kit::terminal::Result;
use warren_kit::terminal::input::find;

use super::builder::TeamBuilder;
use crate::ItemCard;

impl TeamBuilder {
    fn items(&self) -> Result<&[ItemCard]> {
        match self.dex.items.as_slice() {
            [] => Err(format!("Generation {}, {}, has no items.", self.dex.number, self.dex.title).into()),
            items => Ok(items),
        }
    }

    pub(super) fn list_items(&self) -> Result<Vec<String>> {
        Ok(self.items()?.iter().map(|item| format!("{}: {}", item.name, item.about)).collect())
    }

    /// What a species of the team holds.
    pub fn item_of(&self, species: &str) -> Option<&ItemCard> {
        let held = fold(self.picked.get(self.place_of(species)?)?.item.as_ref()?);
        self.dex.items.iter().find(|item| fold(&item.name) == held)
    }

    /// Reads a creature's key or name, and an item's name. A name of several words needs a comma after it.
    pub(super) fn give_named_item(&mut self, typed: &str) -> Result<Vec<String>> {
        let items = self.items()?;
        let Some((creature, name)) = typed.split_once([',', '@']).or_else(|| typed.split_once(' ')) else {
            return Err("Say which creature and which item, as in item a none. Type items for the list.".into());
        };
        let options = items.iter().zip(0..).map(|(item, place)| (&*item.name, Some(place))).chain([("none", None)]);
        let (index, item) = (self.by_name(creature)?, find(name.trim(), "item", options)?);
        Ok(vec![self.give(index, item)?])
    }

    /// Gives a species the next item of the list, or the one before. No item lies between the last and the first.
    pub fn cycle_item(&mut self, index: usize, forwards: bool) -> Result {
        let (items, held) = (self.items()?, self.item_of(&self.member(index)?.species));
        let place = items.iter().position(|item| held.is_some_and(|held| held.id == item.id)).unwrap_or(items.len());
        let next = (place + if forwards { 1 } else { items.len() }) % (items.len() + 1);
        self.give(index, Some(next)).map(drop)
    }

    /// Adds the species to the team if it is not there, and says what it now holds.
    fn give(&mut self, index: usize, item: Option<usize>) -> Result<String> {
        let mut member = self.member(index)?;
        member.item = item.and_then(|place| self.dex.items.get(place)).map(|item| item.name.clone());
        let said = format!("{} holds {}.", member.species, member.item.as_deref().unwrap_or("nothing"));
        match self.place_of(&member.species) {
            Some(place) => self.picked[place].item = member.item,
            None => self.add(member)?,
        }
        Ok(said)
    }
}
