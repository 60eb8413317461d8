use std::process::ExitCode;

fn total(prices: &[&str]) -> Result<u32, String> {
    let mut sum = 0;
    for price in prices {
        let pence: u32 = price.parse().map_err(|cause| format!("bad price {price}: {cause}"))?;
        sum += pence;
    }
    Ok(sum)
}

fn main() -> ExitCode {
    match total(&["120", "free", "85"]) {
        Ok(sum) => {
            println!("That comes to {sum}.");
            ExitCode::SUCCESS
        }
        Err(message) => {
            eprintln!("{message}");
            ExitCode::from(2)
        }
    }
}
