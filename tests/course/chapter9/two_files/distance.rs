pub fn manhattan(a: (usize, usize), b: (usize, usize)) -> usize {
    let (ax, ay) = a;
    let (bx, by) = b;
    ax.abs_diff(bx) + ay.abs_diff(by)
}
