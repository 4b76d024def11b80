//! The program behind the page.

fn main() {
    parlour_web::page::start();
}
