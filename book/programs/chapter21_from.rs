use std::num::ParseIntError;

#[derive(Debug, PartialEq)]
enum FuelError {
    NotANumber(ParseIntError),
}

impl From<ParseIntError> for FuelError {
    fn from(cause: ParseIntError) -> FuelError {
        FuelError::NotANumber(cause)
    }
}

fn with_match(text: &str) -> Result<u32, FuelError> {
    let fuel = match text.parse::<u32>() {
        Ok(value) => value,
        Err(cause) => return Err(FuelError::from(cause)),
    };
    Ok(fuel)
}

fn with_question_mark(text: &str) -> Result<u32, FuelError> {
    let fuel = text.parse::<u32>()?;
    Ok(fuel)
}

fn main() {
    for text in ["25", "lots"] {
        assert_eq!(with_match(text), with_question_mark(text));
        println!("{text}: {:?}", with_question_mark(text));
    }
}
