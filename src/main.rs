fn main() -> std::process::ExitCode {
    wavebreaker::run()
}
